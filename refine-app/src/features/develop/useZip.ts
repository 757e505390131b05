import { useMutation } from "@tanstack/react-query";
import { App } from "antd";

import { t } from "@/locales";
import { API_URL, fileName, http } from "@/providers/http";

import { CODES } from "./places";

/** `.mutate(ids)` saves the code modules' files as a zip. The call is a POST, which `download` cannot make. */
export function useZip() {
  const { message } = App.useApp();
  return useMutation({
    async mutationFn(ids: number[]) {
      const options = { params: { ids }, responseType: "blob" } as const;
      const { data, headers } = await http.post<Blob>(`${API_URL}/${CODES.path}/gen-code`, null, options);
      const link = document.createElement("a");
      link.href = URL.createObjectURL(data);
      link.download = fileName(headers["content-disposition"] ?? "");
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
    onSuccess: () => void message.success(t("操作成功!")),
    onError: (error) => void message.error(error.message, 8),
  });
}
