import { ChevronLeft, FolderOpen, Settings } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../sharing/routes.js";
import { text } from "../text/text.js";
import { Button } from "./button.jsx";
import { Icon } from "./icon.jsx";
import { Menu } from "./menu.jsx";
import { Notices } from "./notices.jsx";
import { showOpenDialog } from "./open/open-dialog.jsx";
import "./screen.css";
import { SettingsDialog } from "./settings-dialog.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * The frame of every screen: the header, the notices and the main area.
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.subtitle]
 * @param {"page" | "fill"} [props.layout] A page scrolls; "fill" takes exactly the window.
 * @param {ComponentChildren} [props.logo] The home screen has it in place of a title and a way home.
 * @param {{href: string, label: string} | null} [props.back] The way out, where that is not home.
 * @param {ComponentChildren} [props.actions] The header's own buttons.
 * @param {readonly import("./menu.jsx").MenuItem[]} [props.menu]
 * @param {string} [props.class] For the main area.
 * @param {ComponentChildren} props.children
 */
export function Screen({ title, subtitle, layout = "page", logo, back, actions, menu, ...main }) {
  const t = text.value;
  const isHome = Boolean(logo);
  const [showsSettings, setShowsSettings] = useState(false);
  useEffect(() => {
    document.title = isHome ? t.app.name : `${title} · ${t.app.name}`;
  }, [title, isHome, t]);
  const settingsItem = {
    label: t.app.settings.title,
    icon: Settings,
    onClick: () => setShowsSettings(true),
  };
  return (
    <div class="screen" data-layout={layout}>
      <header class="screen-header">
        <div class="screen-bar">
          {!isHome && (
            <a
              class="button quiet icon-only"
              href={back?.href ?? addressOf("home")}
              aria-label={back?.label ?? t.app.home}
              title={back?.label ?? t.app.home}
            >
              <Icon shape={ChevronLeft} />
            </a>
          )}
          <div class="screen-title">
            <h1>{logo ?? title}</h1>
            {subtitle && <p>{subtitle}</p>}
          </div>
          {actions}
          <Button
            label={t.open.button}
            icon={FolderOpen}
            class="quiet bar-action"
            onClick={showOpenDialog}
          />
          {menu ? (
            <Menu items={[...menu, settingsItem]} />
          ) : (
            <Button {...settingsItem} iconOnly class="quiet" />
          )}
        </div>
        <Notices />
      </header>
      <main class={main.class}>{main.children}</main>
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </div>
  );
}
