/** The demo's stand-in ERP. The page must be signed in as someone who may sync, such as `manager`. */

import { expect, type Page } from "@playwright/test";

import { call } from "./server";

/** A demo product's `code` brings its name, spec, unit and category. Any other needs `name` and `unit`. */
export type ErpLine = { code: string; quantity: string } & Partial<
  Record<"name" | "spec" | "unit" | "categoryCode" | "buyerCode", string>
>;
export type ErpRequisition = { number: string; lines: ErpLine[]; date?: string; state?: string; note?: string };
export type ErpDocument = {
  /** Ours, and the ERP's. */
  number: string;
  erpNumber: string;
  supplierCode: string;
  grossTotal: string;
  lines: { code: string; quantity: string; grossPrice: string; grossTotal: string; requisitionNumber: string }[];
};
type Received = { orders: ErpDocument[]; returns: ErpDocument[] };

/** Approved and dated today, unless it says otherwise. It replaces one of the same number. */
export const putInErp = (page: Page, requisition: ErpRequisition) =>
  call<Required<ErpRequisition>>(page, "demo/erp/requisition", { requisition });

export const receivedByErp = (page: Page) => call<Received>(page, "demo/erp/received");

/** Waits until the ERP has the order of our `number`, and checks that it has it once. */
export async function orderInErp(page: Page, number: string): Promise<ErpDocument> {
  const held = async () => (await receivedByErp(page)).orders.filter((order) => order.number === number);
  await expect.poll(held).toHaveLength(1);
  return (await held())[0]!;
}

/** The ERP meets every order and return with `fault`, until this is called with null. */
export const failErp = (page: Page, fault: "refuse" | "busy" | "crash" | "cutOff" | "twice" | null) =>
  call(page, "demo/erp/fault", { fault });

/** Syncs the requisitions of one day without the dialog, and waits for the end. */
export async function syncFromErp(page: Page, day: string): Promise<void> {
  const job = await call(page, `requisitionPurchase/nccSyncRequisitionPurchaseByPkOrg?startDate=${day}&endDate=${day}`);
  await expect.poll(async () => (await call<{ state: string }>(page, `job/detail?id=${job.id}`)).state).toBe("done");
}
