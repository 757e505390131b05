import { SwapOutlined } from "@ant-design/icons";
import { Button, Popover } from "antd";
import { useState } from "react";

import { t } from "@/locales";
import { useSession } from "@/providers";

import { AccountList } from "./AccountList";

export function AccountSwitcher() {
  const { user } = useSession();
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover
      trigger="click"
      placement="bottom"
      open={isOpen}
      onOpenChange={setOpen}
      classNames={{ root: "account-popover" }}
      content={<AccountList current={user} onChoose={() => setOpen(false)} />}
    >
      <Button color="primary" variant="filled" icon={<SwapOutlined aria-hidden />}>
        {t("切换账号")}
      </Button>
    </Popover>
  );
}
