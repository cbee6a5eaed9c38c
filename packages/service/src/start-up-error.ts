/** Something that the operator must put right before the program can run. Printed without a stack. */
export class StartUpError extends Error {
  override readonly name = "StartUpError";
}
