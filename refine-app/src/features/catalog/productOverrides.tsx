import { Button } from "antd";
import { useNavigate } from "react-router";

import type { PageOverrides } from "@/crud/pages/place";
import type { Product } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

function TypesButton() {
  const navigate = useNavigate();
  const { can } = useSession();
  return can("product_type") && <Button onClick={() => navigate("/productLibrary/type")}>{t("类别设置")}</Button>;
}

export const overrides: PageOverrides<Product> = { toolbar: <TypesButton /> };
