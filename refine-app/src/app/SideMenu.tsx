import {
  AppstoreOutlined,
  AuditOutlined,
  DatabaseOutlined,
  FileDoneOutlined,
  HomeOutlined,
  NotificationOutlined,
  ProjectOutlined,
  SettingOutlined,
  ToolOutlined,
} from "@ant-design/icons";
import { Menu, type MenuProps } from "antd";
import { Link, useMatches } from "react-router";

import { Loaded } from "@/components/Loaded";
import type { MenuNode } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import type { PageRoute } from "./routing";

const ICONS: Record<string, typeof HomeOutlined> = {
  home: HomeOutlined,
  notification: NotificationOutlined,
  project: ProjectOutlined,
  order: FileDoneOutlined,
  audit: AuditOutlined,
  database: DatabaseOutlined,
  setting: SettingOutlined,
  tool: ToolOutlined,
};

function toItems(nodes: MenuNode[], isTop = true): MenuProps["items"] {
  return nodes.map(({ code, name, path, source, children }) => {
    const Icon = ICONS[source ?? ""] ?? (isTop ? AppstoreOutlined : undefined);
    const icon = Icon && <Icon aria-hidden />;
    return children.length > 0
      ? { key: code, icon, label: name, children: toItems(children, false) }
      : { key: path ?? code, icon, title: name, label: <Link to={path ?? "/"}>{name}</Link> };
  });
}

const flatten = (nodes: MenuNode[]): MenuNode[] => nodes.flatMap((node) => [node, ...flatten(node.children)]);

export function SideMenu({ isFolded = false, onChoose }: { isFolded?: boolean; onChoose?: () => void }) {
  const menus = useApiQuery("blade-system/menu/routes");
  const route = useMatches().at(-1)?.handle as PageRoute | undefined;
  const wanted = [route?.menu ?? route?.path ?? []].flat();
  return (
    <nav aria-label={t("主菜单")}>
      <Loaded query={menus} inline>
        {(nodes) => {
          const all = flatten(nodes);
          return (
            <Menu
              // Folding closes every group; a new menu opens them again.
              key={String(isFolded)}
              mode="inline"
              inlineIndent={16}
              inlineCollapsed={isFolded}
              items={toItems(nodes)}
              defaultOpenKeys={isFolded ? [] : all.map((node) => node.code)}
              selectedKeys={wanted.filter((path) => all.some((node) => node.path === path)).slice(0, 1)}
              onClick={onChoose}
            />
          );
        }}
      </Loaded>
    </nav>
  );
}
