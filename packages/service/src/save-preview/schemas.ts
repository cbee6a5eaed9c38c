import { ReplayReportSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { SavedPolicyTest } from "../policy-tests/index.js";
import { Input, Revision } from "../requests/index.js";
import { PolicyChanges } from "../tool-rules/changes.js";
import { PolicyInput } from "../tool-rules/index.js";

export const PreviewRequest = Input({
  policy: PolicyInput,
  recent: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: 10_000,
      description: "How many of the latest calls to replay. The default is 1,000.",
    }),
  ),
});
export type PreviewRequest = Static<typeof PreviewRequest>;

export const Preview = Type.Object({
  revision: { ...Revision, description: "Of the saved rules that the draft was compared with." },
  changes: PolicyChanges,
  replay: ReplayReportSchema,
  has_older_calls: Type.Boolean({ description: "Whether Tool History holds calls that were not replayed." }),
  tests: Type.Object({
    passed: Type.Integer(),
    failures: Type.Array(
      Type.Object({
        test: SavedPolicyTest,
        message: Type.String(),
        already_failing: Type.Boolean({ description: "It fails under the saved rules too." }),
      }),
    ),
  }),
});
export type Preview = Static<typeof Preview>;
