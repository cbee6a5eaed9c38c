import { Button, type ButtonProps } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";

export function CopyTextButton({ text, children, ...button }: ButtonProps & { text: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const reset = useTimeout(() => setCopied(false), 2000);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      reset.start();
    } catch {
      // Browsers keep the clipboard from a page served over plain HTTP by another machine.
      prompt("Copy this:", text);
    }
  }

  return (
    <Button
      variant="default"
      leftSection={copied ? <Check size={14} /> : <Copy size={14} />}
      aria-live="polite"
      {...button}
      onClick={copy}
    >
      {copied ? "Copied" : children}
    </Button>
  );
}
