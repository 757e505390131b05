import type { UploadRule } from "@/generated/types";
import { t } from "@/locales";

/** Bid files and a determination's attachments. The server checks them again, by content. */
export const documentRule = (): UploadRule => ({
  policy: "document",
  maxBytes: 30 * 1024 * 1024,
  contentTypes: ["image/jpeg", "application/pdf"],
  message: t("只能上传jpg或者pdf文件且单个文件最大不超过30M"),
  most: 20,
});

/** A supplier's own photos of what it offers. */
export const photoRule = (): UploadRule => ({
  policy: "photo",
  maxBytes: 500 * 1024,
  contentTypes: ["image/jpeg", "image/png"],
  message: t("只能上传jpg或者png文件且单个文件最大不超过500K"),
  most: 5,
});
