import { useMutation } from "@tanstack/react-query";

import { type ConnectionReport, type DataSourceForm, Driver } from "@/generated/types";
import { t } from "@/locales";
import { api } from "@/providers";

const SCHEMES: [RegExp, Driver][] = [
  [/^(mysql|mariadb)/, Driver.MYSQL],
  [/^postgres/, Driver.POSTGRESQL],
  [/^oracle/, Driver.ORACLE],
  [/^sqlite/, Driver.SQLITE],
];

export const EXAMPLES: Record<Driver, string> = {
  [Driver.MYSQL]: "jdbc:mysql://db.example.com:3306/shop",
  [Driver.POSTGRESQL]: "jdbc:postgresql://db.example.com:5432/shop?currentSchema=public",
  [Driver.ORACLE]: "jdbc:oracle:thin:@//db.example.com:1521/orcl",
  [Driver.SQLITE]: "jdbc:sqlite:/srv/data/shop.db",
};

export function driverOf(url: string): Driver | undefined {
  const bare = url
    .trim()
    .toLowerCase()
    .replace(/^jdbc:/, "");
  return SCHEMES.find(([scheme]) => scheme.test(bare))?.[1];
}

export const useConnectionTest = () =>
  useMutation({ mutationFn: (body: DataSourceForm) => api.post("blade-develop/datasource/test-connection", { body }) });

export const successOf = ({ product, tableCount }: ConnectionReport) =>
  t("连接成功：{product}，共 {count} 张表", { product, count: tableCount });
