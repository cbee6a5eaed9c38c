import { Menu } from "@mantine/core";
import { Check, Link2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { signOnAddress, useMe, useMembers } from "../api/index.js";
import { notifySuccess } from "../ui/index.js";

/** Set while this tab is away at the provider. */
const LINKING_KEY = "rulebench.linking";

// Taken as the app loads, so that the page which sets it cannot use it up before it has left.
let isBack = sessionStorage.getItem(LINKING_KEY) !== null;
sessionStorage.removeItem(LINKING_KEY);

/** Undefined until it is known. */
function useIsLinked(): boolean | undefined {
  const { id } = useMe();
  return useMembers().data?.some((member) => member.id === id && member.subject !== null);
}

/** For the account menu, where there is single sign-on. */
export function LinkAccountItem(): ReactNode {
  const isLinked = useIsLinked();
  function link(): void {
    sessionStorage.setItem(LINKING_KEY, "true");
    location.assign(signOnAddress({ link: true }));
  }
  return (
    <Menu.Item
      disabled={isLinked}
      leftSection={isLinked ? <Check size={14} /> : <Link2 size={14} />}
      onClick={link}
    >
      {isLinked ? "Linked to single sign-on" : "Link to single sign-on"}
    </Menu.Item>
  );
}

/** Tells someone who is back from the provider that it worked. The sign-in page tells of a failure. */
export function LinkedNotice(): ReactNode {
  return isBack && <NoticeOnceKnown />;
}

function NoticeOnceKnown(): ReactNode {
  const isLinked = useIsLinked();
  useEffect(() => {
    if (isLinked === undefined || !isBack) return;
    isBack = false;
    if (isLinked) notifySuccess("Your account is linked. You can now sign in with single sign-on.");
  }, [isLinked]);
  return null;
}
