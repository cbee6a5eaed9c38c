export { choicesOf } from "./choices.js";
export { GroupPicker, MemberPicker } from "./people-pickers.js";
export { Picker, type PickerProps } from "./picker.js";
