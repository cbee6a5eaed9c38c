/** A name as a short id that reads well in a policy: "Mína Ito" gives `mina-ito`. */
export function slugOf(name: string, fallback: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (
    plain
      .slice(0, 48)
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? fallback
  );
}
