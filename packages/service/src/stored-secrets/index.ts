export { deleteRecordedCall } from "./delete-call.js";
export { MaskAgainReply, MaskAgainRequest, maskStoredCallsAgain } from "./mask-again.js";
