import type { I18nProvider, NotificationProvider } from "@refinedev/core";
import { App } from "antd";

import { i18n, t } from "@/locales";

/** Refine asks for its own words by key, and would otherwise show them in English. */
export const i18nProvider: I18nProvider = {
  translate: (key) => (/success$/i.test(key) ? t("操作成功!") : /error$/i.test(key) ? t("操作失败") : t(key)),
  changeLocale: (locale) => i18n.changeLanguage(locale),
  getLocale: () => i18n.language,
};

/** One-line toasts. For a failure, Refine puts the server's reason in `description`. */
export function useNotificationProvider(): NotificationProvider {
  const { message } = App.useApp();
  return {
    open: ({ key, type, message: headline, description }) =>
      void (type === "error"
        ? message.error({ key, content: description || headline, duration: 5 })
        : message.success({ key, content: headline })),
    close: (key) => message.destroy(key),
  };
}
