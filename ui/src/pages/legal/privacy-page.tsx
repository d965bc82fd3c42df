import "./legal.css";
import { Page } from "../../frame/page";
import { edition } from "../../lib/edition";
import { _, ngettext } from "../../lib/i18n";

const SERVERS_LICENCES = `/${edition.offline ? `offline/${edition.offline.version}` : "static/built"}/licences.txt`;

export default function PrivacyPage() {
  return (
    <Page title={_("Privacy")} section="settings" back="settings" width="text" class="legal-page">
      <article class="paper stack">
        <p>
          {_(
            "Zwicker asks for no password or e-mail address, and has no advertising and no tracking. It loads nothing from other sites.",
          )}
        </p>
        <h2>{_("What is stored, and where")}</h2>
        {edition.is_pocket ? <OnTheDevice /> : <OnTheServer />}
        <p>
          <a href={edition.is_pocket ? "licences.txt" : SERVERS_LICENCES} target="_blank" rel="noopener">
            {_("Licences of the software")}
          </a>
        </p>
      </article>
    </Page>
  );
}

const OnTheDevice = () => (
  <>
    <p>
      {_(
        "Your matches, the names that you type, your settings, house rules, score sheets, club evenings and progress are stored in this browser, on this device. A record that you open for a review stays there for 30 days. None of this is sent anywhere, and there are no cookies.",
      )}
    </p>
    <p>
      {_(
        "The browser also keeps Zwicker's own files, so that it works without a connection, and the language that you chose.",
      )}
    </p>
    <h2>{_("What others can see")}</h2>
    <p>
      {_(
        "The host of this site sees your IP address when the files are fetched, and when Zwicker asks whether there is a new version. It may keep a log of that, as any web host may. It sees nothing of your play.",
      )}
    </p>
    <p>{_("A backup file holds all that is stored. Anybody who has the file can read it.")}</p>
    {edition.server && <p>{_("“Play with friends” leads to a server, which has a privacy page of its own.")}</p>}
    <h2>{_("Deleting")}</h2>
    <p>{_("“Delete my player”, in the settings, deletes all that is stored about you.")}</p>
    <p>
      {_(
        "The browser can delete it too: when you clear its site data, when the device is short of room, or in Safari after a week without a visit, unless you use Zwicker from the home screen. So save a backup now and then.",
      )}
    </p>
  </>
);

const OnTheServer = () => (
  <>
    <p>
      {_(
        "Your browser gets a cookie with a random value, by which the server knows this device, and another if you choose a language. Both last for 400 days after your latest visit.",
      )}
    </p>
    <p>
      {_(
        "The server stores your name and portrait, your matches, the names that you type, your settings, house rules, score sheets, club evenings and progress, which has the times at which you played and your time zone. A record that you upload for a review stays there for 30 days.",
      )}
    </p>
    <p>
      {_(
        "Once you have a player's card, it also stores what kind each of your devices is, such as “iPad, Safari”, and the day on which it was last used. The card's code is stored so that only your own devices can read it. Each of them keeps a sealed note, with which it reminds a server that was restored from a backup.",
      )}
    </p>
    {edition.offline && (
      <p>
        {_(
          "So that you can play without a connection, your browser also keeps Zwicker's files and a copy of your own things. What you play or enter there is sent to the server, and from there to your other devices.",
        )}
      </p>
    )}
    <p>
      {_(
        "A phone that keeps a table's score at a club evening also holds that table's sheet, and the deals that it has not sent yet.",
      )}{" "}
      {_("An organiser's device likewise holds the totals that were typed without signal.")}
    </p>
    <p>
      {_(
        "Zwicker holds your IP address only in memory, to limit how much one address can ask of it. It keeps no log of visits, but the computers in front of it may.",
      )}
    </p>
    <h2>{_("Notifications")}</h2>
    <p>
      {_(
        "If you turn notifications on, the server stores an address for this device at the push service of your browser's maker: Apple, Google, Microsoft or Mozilla. It also stores the device's language and time zone. That service sees when a notification is sent, but cannot read it. A locked screen may show its names, but never a card.",
      )}{" "}
      {_(
        "The address is deleted when you turn them all off in the settings, or when the device is removed or forgotten.",
      )}
    </p>
    <h2>{_("What others can see")}</h2>
    <p>
      {_(
        "Anybody who has the link to a table, a score sheet, a club evening or a season can see its names, portraits, moves and scores. Whoever runs the server can read all that it stores, except your card's code.",
      )}
    </p>
    <p>
      {_(
        "Of a regulars' table, the server stores the name, settings, time zone, next date, members and results. Its members see your name and portrait, whether you are there, your matches there and your deals of the day. Whoever has its link can join. If you leave, your results stay with your name. If you delete your player, they stay without it.",
      )}
    </p>
    <p>
      {_(
        "Whoever has your card, or uses one of your devices, can see, change and delete all that is yours. So can a club's other organisers with that club's evenings.",
      )}{" "}
      {_("A backup file holds your own things. Anybody who has the file can read it.")}
    </p>
    <h2>{_("Deleting")}</h2>
    <p>{_("“Forget this device” removes your player from this device, and deletes nothing on the server.")}</p>
    {edition.offline && (
      <p>
        {_(
          "A device that you have removed deletes its copy too, unless something in it was never sent. It then keeps the copy, without showing it, until your card is entered there.",
        )}
      </p>
    )}
    <p>
      {_("“Delete my player”, in the settings, deletes all that is stored about you.")}{" "}
      {_(
        "At tables that you share with others, your moves stay without your name. The server's backups keep what they hold until they are replaced.",
      )}{" "}
      {_(
        "Your other devices delete their copies when they next reach the server, which keeps a random number for that. A club with other organisers stays theirs.",
      )}
    </p>
    <p>{_("A player who has nothing but a name and settings can be deleted after half a year without use.")}</p>
    {edition.keep_days > 0 && (
      <p>
        {ngettext(
          "This server also deletes whatever has not been used for {n} day.",
          "This server also deletes whatever has not been used for {n} days.",
          edition.keep_days,
        )}
      </p>
    )}
  </>
);
