import { DownOutlined, LockOutlined, LogoutOutlined } from "@ant-design/icons";
import { useLogout } from "@refinedev/core";
import { Button, Dropdown, Modal } from "antd";
import { useState } from "react";

import { useMayLeave } from "@/components/leaving";
import { PasswordForm } from "@/features/access/PasswordForm";
import { t } from "@/locales";
import { useSession } from "@/providers";

export function UserMenu() {
  const { user } = useSession();
  const { mutate: logout } = useLogout();
  const mayLeave = useMayLeave();
  const [isChanging, setChanging] = useState(false);
  const close = () => setChanging(false);

  const items = [
    { key: "password", icon: <LockOutlined aria-hidden />, label: t("修改密码"), onClick: () => setChanging(true) },
    {
      key: "out",
      icon: <LogoutOutlined aria-hidden />,
      label: t("退出登录"),
      onClick: async () => (await mayLeave()) && logout(),
    },
  ];
  return (
    <>
      <Dropdown menu={{ items }} trigger={["click"]} placement="bottomRight">
        <Button type="text" aria-haspopup="menu">
          {user.realName}
          {user.roleName !== user.realName && <span className="muted wide-only">{user.roleName}</span>}
          <DownOutlined aria-hidden className="caret" />
        </Button>
      </Dropdown>
      <Modal open={isChanging} title={t("修改密码")} width={400} footer={null} destroyOnHidden onCancel={close}>
        <PasswordForm onDone={close} />
      </Modal>
    </>
  );
}
