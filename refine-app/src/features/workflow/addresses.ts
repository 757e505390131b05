/** Where a review's pages are. */

export const TODO = "/work/todo";
export const DONE = "/work/done";

type About = { category: string; processInstanceId: number; businessId: number };

export function detailPage({ category, processInstanceId, businessId }: About): string {
  return `/work/process/${category}/detail/${processInstanceId}/${businessId}`;
}

/** Without the optional task name, which the page reads for itself. */
export function handlePage({ category, processInstanceId, businessId }: About, taskId: number): string {
  return `/work/process/${category}/handle/${taskId}/${processInstanceId}/${businessId}`;
}
