import { PlusOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useNavigate } from "react-router";

import { t } from "@/locales";
import { useSession } from "@/providers";

import { NEW_PROJECT } from "./addresses";

export function NewProjectButton() {
  const navigate = useNavigate();
  if (!useSession().can("project_add")) return null;
  return (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => navigate(NEW_PROJECT)}>
      {t("新建项目")}
    </Button>
  );
}
