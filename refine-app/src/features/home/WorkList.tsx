import "./home.css";

import { Button, type ButtonProps } from "antd";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";

export function WorkButton(props: ButtonProps) {
  return (
    <Button size="small" color={props.danger ? "default" : "primary"} variant="outlined" {...props} danger={false} />
  );
}

export function GoButton({ label, to }: { label: string; to: string }) {
  const navigate = useNavigate();
  return <WorkButton onClick={() => navigate(to)}>{label}</WorkButton>;
}

type ItemProps = { name: ReactNode; to: string; tag?: ReactNode; buttons: ReactNode; children?: ReactNode };

/** One thing to do, inside a `work` card. Its children say what and by when. */
export function WorkItem({ name, to, tag, buttons, children }: ItemProps) {
  return (
    <li>
      <span className="work-name">
        <Link to={to}>{name}</Link>
        {tag}
      </span>
      <span className="work-text">{children}</span>
      <span className="work-buttons">{buttons}</span>
    </li>
  );
}

export function WorkGroup({ title, all, children }: { title: string; all?: ReactNode; children: ReactNode }) {
  return (
    <section className="work-group" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {all}
      </header>
      <ul>{children}</ul>
    </section>
  );
}
