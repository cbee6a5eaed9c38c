export { previewToolRules } from "./preview.js";
export { Preview as ToolRulesPreview, PreviewRequest as ToolRulesPreviewRequest } from "./schemas.js";
