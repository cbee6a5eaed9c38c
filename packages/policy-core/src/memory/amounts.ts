export const ONE = 1_000_000n;

/** An amount in millionths, or null if it is not a number of at least 0. A finer fraction is rounded up, so none is free. */
export function millionthsOf(amount: unknown): bigint | null {
  if (typeof amount !== "number" || !Number.isFinite(amount) || amount < 0) return null;
  if (Number.isInteger(amount)) return BigInt(amount) * ONE;
  const text = amount.toFixed(6);
  return BigInt(text.replace(".", "")) + (Number(text) < amount ? 1n : 0n);
}

export function amountOf(millionths: bigint): number {
  const fraction = millionths % ONE;
  if (fraction === 0n) return Number(millionths / ONE);
  return Number(`${millionths / ONE}.${String(fraction).padStart(6, "0")}`);
}
