import { Alert } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap } from "../api/index.js";

/** Says how to set a model up, before anyone types a sample that cannot be judged. */
export function ModelNotice(): ReactNode {
  const { data } = useQuery({ queryKey: ["model"], queryFn: () => unwrap(api.GET("/api/v1/model")) });
  if (!data?.help) return null;
  return (
    <Alert color="yellow" icon={<TriangleAlert />} title="Judging needs a model" p="sm" fz="sm">
      {data.help}
    </Alert>
  );
}
