// A link to pass on to someone else.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { fullLink, isHosted } from "../route";
import { say } from "../wording";
import { QrCode } from "./qr-code";

interface ShareProps {
  label: string;
  hash: string;
  /** Draws the link as a QR code too, if the page is hosted where another device can open it. */
  hasCode?: boolean;
}

/** What the button last did, and to which address. */
interface Copying {
  address: string;
  isCopied: boolean;
}

/** The link in a box, with a button that copies it. */
export function Share({ label, hash, hasCode = false }: ShareProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [lastCopying, setCopying] = useState<Copying>();
  const address = fullLink(hash);
  const copying = lastCopying?.address === address ? lastCopying : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setCopying({ address, isCopied: true });
    } catch {
      // There is no clipboard over plain HTTP. The older command copies whatever is selected.
      box.current?.focus();
      box.current?.setSelectionRange(0, address.length);
      setCopying({ address, isCopied: document.execCommand("copy") });
    }
  }

  return (
    <>
      {hasCode && isHosted() && <QrCode text={address} />}
      <div class="bar share">
        <label class="field">
          <span>{label}</span>
          <input
            ref={box}
            readOnly
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <button onClick={copy}>{say(copying?.isCopied ? "share_copied" : "share_copy")}</button>
      </div>
      {copying && !copying.isCopied && (
        <p class="aside" role="status">
          {say("share_selected")}
        </p>
      )}
      {!isHosted() && <p class="aside">{say("share_file_link")}</p>}
    </>
  );
}
