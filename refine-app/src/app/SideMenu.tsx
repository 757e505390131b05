import { type Query, useQueryClient } from "@tanstack/react-query";
import { Menu, type MenuProps } from "antd";
import { memo, useEffect, useRef } from "react";
import { Link, useLocation, useMatches } from "react-router";

import { Loaded } from "@/components/Loaded";
import { menuIcon } from "@/features/authority/menuIcons";
import { useTopMenus } from "@/features/authority/topMenus";
import type { MenuNode } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";
import { userQuery } from "@/providers/session";

import type { PageRoute } from "./routing";
import { TopMenuSelect } from "./TopMenuBar";

function toItems(nodes: MenuNode[], isTop = true): MenuProps["items"] {
  return nodes.map(({ code, name, path, source, isOpen, children }) => {
    const icon = source || isTop ? menuIcon(source) : undefined;
    if (children.length > 0) return { key: groupKey(code), icon, label: name, children: toItems(children, false) };
    const label = (
      <Link to={path ?? "/"} target={isOpen ? "_blank" : undefined} rel="noreferrer">
        {name}
      </Link>
    );
    return { key: code, icon, title: name, label };
  });
}

// A page with pages under it is both a group and that group's first item.
const groupKey = (code: string) => `group ${code}`;
const flatten = (nodes: MenuNode[]): MenuNode[] => nodes.flatMap((node) => [node, ...flatten(node.children)]);

/** Menus are read again after every write and the user's keys are not, so a new page would open as "forbidden". */
function useKeysInStepWith(pages: MenuNode[]) {
  const client = useQueryClient();
  const { can } = useSession();
  const unheld = pages.flatMap(({ code }) => (can(code) ? [] : [code])).join();
  useEffect(() => {
    if (unheld) void client.invalidateQueries({ queryKey: userQuery.queryKey });
  }, [client, unheld]);
}

/** A form that leaves its page marks everything stale and reads nothing again, but the menus stay on screen. */
function useRereadingOnArrival() {
  const client = useQueryClient();
  const { pathname } = useLocation();
  useEffect(() => {
    for (const path of ["blade-system/menu/routes", "blade-system/menu/top-menu"]) {
      const predicate = (query: Query) => query.state.isInvalidated;
      void client.refetchQueries({ queryKey: [path], type: "active", predicate }, { cancelRefetch: false });
    }
  }, [client, pathname]);
}

type EntriesProps = { nodes: MenuNode[]; isFolded: boolean; selected?: string; onChoose?: () => void };

/** An admin's menu is long, and would be drawn again at each search and each save. */
const Entries = memo(function Entries({ nodes, isFolded, selected, onChoose }: EntriesProps) {
  const groups = flatten(nodes).flatMap((node) => (node.path ? [] : [groupKey(node.code)]));
  return (
    <Menu
      // Folding closes every group; a new menu opens them again.
      key={`${isFolded} ${groups.join()}`}
      mode="inline"
      inlineIndent={16}
      inlineCollapsed={isFolded}
      items={toItems(nodes)}
      defaultOpenKeys={isFolded ? [] : groups}
      selectedKeys={selected ? [selected] : []}
      onClick={onChoose}
    />
  );
});

export function SideMenu({ isFolded = false, onChoose }: { isFolded?: boolean; onChoose?: () => void }) {
  const { chosenId, isSettled } = useTopMenus();
  const under = chosenId ? { topMenuId: chosenId } : undefined;
  const menus = useApiQuery("blade-system/menu/routes", under, { enabled: isSettled, keepPrevious: true });
  const pages = flatten(menus.data ?? []).filter((node) => node.path);
  useKeysInStepWith(pages);
  useRereadingOnArrival();

  const route = useMatches().at(-1)?.handle as PageRoute | undefined;
  const wanted = [route?.menu ?? route?.path ?? []].flat();
  const [selected] = wanted.flatMap((path) => pages.filter((page) => page.path === path).map((page) => page.code));
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    // It would move the page too, to get an item at the window's edge clear of the page's scroll padding.
    const { scrollX, scrollY } = window;
    nav.current?.querySelector(".ant-menu-item-selected")?.scrollIntoView({ block: "nearest" });
    window.scrollTo(scrollX, scrollY);
  }, [selected]);

  return (
    <nav ref={nav} aria-label={t("主菜单")}>
      <TopMenuSelect />
      <Loaded query={menus} inline>
        {(nodes) => <Entries {...{ nodes, isFolded, selected, onChoose }} />}
      </Loaded>
    </nav>
  );
}
