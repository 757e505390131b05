/** A time is the server's own text, `2025-03-09 14:30:00` in Shanghai. Such strings compare with `<`. */

import "dayjs/locale/zh-cn";

import dayjs, { type Dayjs, type ManipulateType } from "dayjs";
import utc from "dayjs/plugin/utc";
import { useEffect, useState } from "react";

import { t } from "@/locales";
import { language } from "@/locales/language";

dayjs.extend(utc);
dayjs.locale(language === "en" ? "en" : "zh-cn");

export const DATE = "YYYY-MM-DD";
export const TIME = "YYYY-MM-DD HH:mm:ss";

// Shanghai's wall clock less the browser's UTC clock: eight hours, until the server says better.
let offset = 8 * 3600 * 1000;

/** The wall time dressed as UTC, so that the browser's zone and its daylight saving never touch it. */
export function toDayjs(time: string): Dayjs {
  return dayjs.utc(time);
}

export function setServerTime(time: string): void {
  offset = toDayjs(time).valueOf() - Date.now();
}

export function now(): string {
  return dayjs.utc(Date.now() + offset).format(TIME);
}

/** Renders again on each tick, so call it in the small component that shows the time. */
export function useNow(everySeconds = 1): string {
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), everySeconds * 1000);
    return () => clearInterval(timer);
  }, [everySeconds]);
  return time;
}

export function addTime(time: string, amount: number, unit: ManipulateType): string {
  return toDayjs(time).add(amount, unit).format(TIME);
}

export function secondsBetween(from: string, to: string): number {
  return toDayjs(to).diff(toDayjs(from), "second");
}

/** The two largest units of what remains, or null once the deadline has come. */
export function timeLeft(deadline: string, from: string): string | null {
  const total = secondsBetween(from, deadline);
  if (total <= 0) return null;
  const days = Math.floor(total / 86_400);
  const hours = Math.floor(total / 3600) % 24;
  const minutes = Math.floor(total / 60) % 60;
  if (days) return hours ? t("{days}天{hours}小时", { days, hours }) : t("{days}天", { days });
  if (hours) return t("{hours}小时{minutes}分", { hours, minutes });
  return t("{minutes}分{seconds}秒", { minutes, seconds: total % 60 });
}
