import { RowButton } from "@/crud";
import type { PageOverrides } from "@/crud/pages/place";
import type { Supplier } from "@/generated/types";

import { BlacklistButton } from "./BlacklistButton";
import { SupplierDetail } from "./SupplierDetail";

export const overrides: PageOverrides<Supplier> = {
  filters: { inLibrary: true },
  rowButtons: (row) => <BlacklistButton supplier={row} as={RowButton} />,
  detailPage: <SupplierDetail />,
};
