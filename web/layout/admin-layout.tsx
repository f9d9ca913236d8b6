import { CircleUser, LogOut, Menu } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { Link, matchPath, NavLink, Outlet, useLocation } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { can, type Permission, permissions } from "#contracts/permissions.ts";
import { useLogOut } from "#web/features/accounts/leaving.ts";
import type { SessionUser } from "#web/features/accounts/session.ts";
import { useAttention } from "#web/lib/attention.ts";
import { loadToasts } from "#web/lib/toast.tsx";
import { type AdminLink, adminManifests } from "#web/manifests/admin.ts";
import { inOrder } from "#web/manifests/parts.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Logo } from "./logo.tsx";
import { SkipLink } from "./skip-link.tsx";

const adminLinks = inOrder(adminManifests.flatMap(({ links = [] }) => links));
const adminScreens = adminManifests.flatMap(({ screens = [] }) => screens);
const groupTitles = [
  "Leads",
  "Clients",
  "Marketing",
  "Events",
  "Website",
  "Operations",
  "Access",
] satisfies AdminLink["group"][];
const banners = adminManifests.flatMap(({ Banner }) => Banner ?? []);

const item =
  "flex min-h-9 lg:min-h-8 items-center gap-2.5 rounded-lg px-2.5 text-sm whitespace-nowrap text-muted -outline-offset-2 hover:text-strong aria-selected:bg-tint aria-selected:text-accent aria-[current=page]:bg-tint aria-[current=page]:text-accent";

/** The permission that a screen needs and the user lacks, if any. */
function lacking(user: SessionUser, pathname: string): Permission | undefined {
  const needs = adminScreens.find(({ path }) => matchPath(path, pathname))?.needs;
  return needs && !can(user, needs) ? needs : undefined;
}

const linksIn = (group: AdminLink["group"], user: SessionUser): AdminLink[] =>
  adminLinks.filter((link) => link.group === group && !lacking(user, link.path));

function Barred({ needs }: { needs: Permission }): ReactNode {
  return (
    <Screen
      title={permissions[needs].from === "owner" ? "403: Owners only" : "403: Staff only"}
      description="Ask one of the site's owners if you need something here."
    />
  );
}

function Groups({ user, onChoose }: { user: SessionUser; onChoose: () => void }): ReactNode {
  const { data: counts } = useAttention(can(user, "leads:read"));
  const groups = groupTitles.map((title) => ({ title, links: linksIn(title, user) }));

  return groups
    .filter(({ links }) => links.length > 0)
    .map(({ title, links }) => (
      <div key={title} className="mt-4">
        {links.some(({ path }) => path !== paths.admin) && (
          <p className="px-2.5 pb-1 text-xs text-muted">{title}</p>
        )}
        {links.map(({ label, path, icon: Icon, badge }) => (
          <NavLink key={path} to={path} end={path === paths.admin} className={item} onClick={onChoose}>
            <Icon size={17} />
            <span className="flex-1">{label}</span>
            {badge && counts?.[badge] ? <Badge tone="warning">{counts[badge]}</Badge> : null}
          </NavLink>
        ))}
      </div>
    ));
}

export function AdminLayout({ user }: { user: SessionUser }): ReactNode {
  const { pathname } = useLocation();
  const logOut = useLogOut();
  const attention = useAttention(can(user, "leads:read")).data;
  const adminTabs = linksIn("tabs", user);
  const [menuOpen, setMenuOpen] = useState(false);
  const close = (): void => setMenuOpen(false);
  const tab = adminTabs.find(({ path }) => pathname.startsWith(path))?.path;
  const barred = lacking(user, pathname);
  // The menu is longer than a laptop's screen.
  useEffect(
    () => void document.querySelector("nav [aria-current=page]")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  useEffect(() => void loadToasts().catch(console.error), []);

  return (
    <Tabs.Root
      value={tab ?? ""}
      activationMode="manual"
      orientation="vertical"
      className="min-h-dvh bg-sunken lg:pl-60"
    >
      <SkipLink />
      <header className="on-dark flex flex-col border-line bg-page px-3 lg:fixed lg:inset-y-0 lg:left-0 lg:w-60 lg:scroll-pb-32 lg:overflow-y-auto lg:border-r">
        <div className="flex h-16 flex-none items-center justify-between pl-2">
          <Logo />
          <Button
            variant="quiet"
            small
            className="lg:hidden"
            aria-expanded={menuOpen}
            onClick={() => setMenuOpen(!menuOpen)}
          >
            <Menu size={18} /> More
          </Button>
        </div>
        <nav aria-label="Admin" className="flex flex-1 flex-col pb-3">
          <Tabs.List aria-label="Main sections" className="flex overflow-x-auto lg:flex-col">
            {adminTabs.map(({ label, path, icon: Icon }) => (
              <Tabs.Trigger key={path} value={path} asChild>
                <Link
                  to={path}
                  type={undefined}
                  className={`${item} max-sm:px-2 max-sm:text-[0.8125rem]`}
                  onClick={close}
                >
                  <Icon size={17} className="max-sm:hidden" /> {label}
                </Link>
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <div className={`flex flex-1 flex-col ${menuOpen ? "" : "max-lg:hidden"}`}>
            <Groups user={user} onChoose={close} />
            <div className="min-h-4 flex-1" />
            <div className="-mb-3 border-t bg-page py-3 lg:sticky lg:bottom-0">
              <p className="truncate px-2.5 pb-1 text-sm font-medium">{user.fullName}</p>
              <Link to={paths.account} className={item}>
                <CircleUser size={17} /> Account
              </Link>
              <button type="button" className={`${item} w-full`} onClick={logOut}>
                <LogOut size={17} /> Log Out
              </button>
            </div>
          </div>
        </nav>
      </header>
      <Parts of={banners} props={{ attention }} />
      <main id="main" tabIndex={-1} className="mx-auto max-w-7xl px-4 py-6 sm:p-8">
        <Tabs.Content
          value={tab ?? ""}
          tabIndex={-1}
          className="outline-none"
          {...(tab ? {} : { role: undefined, "aria-labelledby": undefined })}
        >
          {barred ? <Barred needs={barred} /> : <Outlet />}
        </Tabs.Content>
      </main>
    </Tabs.Root>
  );
}
