/** The websocket to `xunbi sign-assistant`, on this computer. */

import { t } from "@/locales";

export const USUAL_PORT = 18620;
const RETRIES = 3;
const RETRY_AFTER_MS = 300;

export type Urls = { downloadUrl: string; uploadUrl: string };
export type Report = { state: "downloading" | "asking" | "signing" | "done" } | { state: "refused"; message: string };

export async function connect(port: number): Promise<WebSocket> {
  if (typeof WebSocket === "undefined") throw new Error(t("当前浏览器不支持 WebSocket，无法连接签章助手"));
  for (let retries = 0; ; retries++) {
    try {
      return await open(port);
    } catch {
      if (retries === RETRIES) throw new Error(t("请打开签章助手。如果已经打开，请核对它的端口和平台网址"));
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    }
  }
}

function open(port: number): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}`);
    socket.addEventListener("open", () => resolve(socket));
    socket.addEventListener("error", reject);
  });
}

/** Reports each step. The last is `done` or `refused`, also when the assistant goes away. */
export function handOver(socket: WebSocket, urls: Urls, onReport: (report: Report) => void): void {
  let isOver = false;
  function report(next: Report) {
    if (!isOver) onReport(next);
    isOver ||= next.state === "done" || next.state === "refused";
  }
  const lost = () => report({ state: "refused", message: t("与签章助手的连接已断开") });
  if (socket.readyState !== WebSocket.OPEN) return lost();
  socket.addEventListener("message", (event) => report(JSON.parse(event.data)));
  socket.addEventListener("close", lost);
  const whole = (url: string) => new URL(url, location.href).href;
  socket.send(JSON.stringify({ downloadUrl: whole(urls.downloadUrl), uploadUrl: whole(urls.uploadUrl) }));
}
