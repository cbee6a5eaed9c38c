export { editJsonText } from "./json-text.js";
export { findSecrets, type Kind } from "./kinds.js";
export { MASK, type Masked, type MaskOptions, mask, maskTogether } from "./mask.js";
export { type Fingerprint, fingerprintsOf, repeatFinder } from "./repeats.js";
export type { Span, TextFinder } from "./spans.js";
