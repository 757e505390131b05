import type { Page } from "@playwright/test";

import { call, md5, PASSWORD, signIn } from "./server";
import { approve } from "./reviews";
import { publish, winAndAccept } from "./sourcing";

/** Leaves `buyer` signed in. */
export async function draftContract(page: Page, title = "螺栓采购合同") {
  const project = await publish(page, ["100"]);
  await winAndAccept(page, project);
  const { supplierId } = await call<{ supplierId: number }>(page, "blade-user/info");
  await signIn(page, "buyer", "/healthz");
  const people = { jfName: "收货人", yfName: "经办人", contactPerson: "联系人" };
  const phones = { jfPhone: "13800000001", yfPhone: "13800000002", contactTel: "13800000003" };
  const terms = { fileTplCode: "goods_materials_not_prepay", goodsAdress: "一号仓库", wayInstall: 3 };
  const head = { projectId: project.id, supplierId, title, signatureResponseTime: 24 };
  return call<{ id: number; projectId: number; deptId: number; deptName: string }>(page, "contract/submit", {
    ...head,
    ...terms,
    ...people,
    ...phones,
  });
}

/** Takes a draft to `supplier1`, as `buyer`. */
export async function offerContract(page: Page, id: number): Promise<void> {
  const { copies } = await call<{ copies: { id: number }[] }>(page, `contract/detail?id=${id}`);
  const place = { page: 1, x: "0.3", y: "0.8" };
  await call(page, "contract/sign", { id, copyId: copies.at(-1)!.id, ...place, password: md5(PASSWORD) });
  await call(page, `contract/submitReview?id=${id}`, {});
  await approve(page, id, "flow_6");
}
