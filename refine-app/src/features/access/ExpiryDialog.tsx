import { Modal } from "antd";
import { useEffect, useRef, useState } from "react";

import { t } from "@/locales";
import { useSession } from "@/providers";
import { signIn } from "@/providers/auth";
import { onExpiry } from "@/providers/expiry";

import { SignInForm } from "./SignInForm";
import { SignOutButton } from "./SignOutButton";

/** Signs the same user in again over the page, which stays as it is. The calls that were refused then go again. */
export function ExpiryDialog() {
  const { user } = useSession();
  const [waiting, setWaiting] = useState<{ resolve: (isSignedIn: boolean) => void }>();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => onExpiry(() => new Promise((resolve) => setWaiting({ resolve }))), []);
  if (!waiting) return null;

  const close = (isSignedIn: boolean) => {
    waiting.resolve(isSignedIn);
    setWaiting(undefined);
  };
  return (
    // Above any dialog that the page has open.
    <Modal
      open
      zIndex={1900}
      width={400}
      title={t("登录已过期")}
      footer={null}
      panelRef={panel}
      afterOpenChange={() => panel.current?.querySelector("input")?.focus()}
      maskClosable={false}
      onCancel={() => close(false)}
    >
      <p className="muted">{t("请重新输入 {account} 的密码，已填写的内容不会丢失。", { account: user.account })}</p>
      <SignInForm
        as={{ tenantId: user.tenantId, username: user.account }}
        onSubmit={(claim) => signIn(claim).then(() => close(true))}
      />
      <SignOutButton />
    </Modal>
  );
}
