import { Component, type ReactNode } from "react";
import { Problem } from "./states";

function reload(): void {
  location.reload();
}

/** Keeps a fault in one part from blanking the page. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Problem error={error} retry={reload} /> : this.props.children;
  }
}
