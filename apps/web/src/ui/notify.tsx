import { notifications } from "@mantine/notifications";
import { Check, X } from "lucide-react";
import { errorMessage } from "./errors.js";

export function notifySuccess(message: string): void {
  notifications.show({ message, color: "green", icon: <Check />, role: "status" });
}

/** For an action that has no place of its own to show a failure. Stays until it is dismissed. */
export function notifyFailure(title: string, error: unknown): void {
  notifications.show({ title, message: errorMessage(error), color: "red", icon: <X />, autoClose: false });
}
