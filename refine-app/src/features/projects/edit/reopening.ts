import type { Project, Reopening } from "@/generated/types";

/** `project` as the new call starts: what it did not buy, asked of those that may still be invited. */
export function reopened(project: Project, { name, productList, barredSupplierIds }: Reopening): Project {
  const left = new Map(productList.map(({ productId, smNum }) => [productId, smNum]));
  return {
    ...project,
    name,
    productList: project.productList.flatMap((line) => {
      const smNum = left.get(line.id);
      return smNum ? [{ ...line, smNum }] : [];
    }),
    projectSupplierList: project.projectSupplierList?.filter(
      ({ isInvited, supplierId }) => isInvited && !barredSupplierIds.includes(supplierId),
    ),
  };
}
