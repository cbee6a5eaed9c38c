import { type Static, Type } from "@sinclair/typebox";
import { Nullable } from "../requests/index.js";
import { modelsOf, type Service } from "../runtime/index.js";

export const ModelStatus = Type.Object({
  model: Nullable(Type.String({ description: "The default model's name; null when none is set up." })),
  help: Nullable(Type.String({ description: "How to set one up, when none is." })),
});

export function getModelStatus(service: Service): Static<typeof ModelStatus> {
  try {
    return { model: modelsOf(service).requireSettings().model, help: null };
  } catch (error) {
    return { model: null, help: (error as Error).message };
  }
}
