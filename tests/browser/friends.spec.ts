import { expect, type Page, test } from "@playwright/test";
import { newShortId } from "../../protocol/ids.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { call, fetchAs, newGolfer, newPhone, toastOn } from "./support/golfers.ts";
import { button, region } from "./support/rounds.ts";

async function befriend(a, b) {
  await call(a.page, "POST", `/api/friends/${b.id}/request`);
  await call(b.page, "POST", `/api/friends/${a.id}/accept`);
}

test("two golfers become friends live, are suggested one another's friends, and part", async ({
  browser,
}) => {
  const [ana, ben, cy] = await Promise.all(["ana", "ben", "cy"].map((name) => newGolfer(browser, name)));
  await befriend(ben, cy);
  await Promise.all([ana.page.goto("/profile"), ben.page.goto("/profile")]);
  await expect(ana.page.getByText("No friends yet. Add some above!")).toBeVisible();

  await ana.page.getByRole("searchbox").fill("%");
  await expect(ana.page.getByText("No users found")).toBeVisible();
  await ana.page.getByRole("searchbox").fill(ben.username.slice(1).toUpperCase());
  await button(ana.page, `Add ${ben.name}`).click();
  await expect(toastOn(ana.page, "Friend request sent!")).toBeVisible();
  await expect(region(ana.page, "Search Friends")).toContainText("Requests sent (1)");

  await expect(region(ben.page, "Friend Requests")).toContainText(ana.username);
  await expectAccessible(ben.page);
  await button(ben.page, `Accept ${ana.name}`).click();
  await expect(toastOn(ben.page, "Friend request accepted!")).toBeVisible();
  await expect(region(ben.page, "Friend Requests")).toBeHidden();
  await expect(region(ana.page, "Friends (1)")).toContainText(ben.username);

  await expect(region(ana.page, "People You May Know")).toContainText("1 mutual friend");
  await button(ana.page, `Add Friend ${cy.name}`).click();
  await expect(region(ana.page, "People You May Know")).not.toContainText(cy.name);

  await button(ben.page, `More for ${ana.name}`).click();
  await button(ben.page, "Block").click();
  await expect(ana.page.getByText("No friends yet. Add some above!")).toBeVisible();

  await button(ben.page, "My Link").click();
  await ana.page.goto(await ben.page.getByRole("textbox", { name: "Link" }).inputValue());
  await button(ana.page, `Add Friend ${ben.name}`).click();
  await expect(ana.page.getByText("Your request is waiting for their answer.")).toBeVisible();
  await expectAccessible(ana.page);
});

test("Edit Profile checks the username as it is typed, and keeps markup as text", async ({ browser }) => {
  const [{ page }, ben] = await Promise.all([newGolfer(browser, "ana"), newGolfer(browser, "ben")]);
  await page.goto("/profile");
  await button(page, "Edit Profile").click();
  const username = page.getByRole("textbox", { name: "Username" });

  await username.fill(`${ben.username.toUpperCase()} !`);
  await expect(username).toHaveValue(ben.username);
  await expect(page.getByText("This username is already taken")).toBeVisible();
  await expect(button(page, "Save Changes")).toBeDisabled();

  const wanted = `ace_${newShortId()}`;
  await username.fill(wanted);
  await page.getByLabel("Display Name").fill("<b>Ana</b> ⛳ جولف");
  await page.getByLabel("Handicap Index").fill("55");
  await button(page, "Save Changes").click();
  await expect(page.getByLabel("Handicap Index")).toHaveAccessibleDescription(
    /Handicap must be between 0 and 54.0/,
  );

  // The Plus switch with no figure is no handicap, as it is on a card.
  await page.getByLabel("Handicap Index").fill("+");
  await button(page, "Save Changes").click();
  await button(page, "Edit Profile").click();
  await page.getByLabel("Handicap Index").fill("+2,1");
  await button(page, "Save Changes").click();
  await expect(toastOn(page, "Profile updated!")).toBeVisible();
  await page.goto("/profile-setup");
  await expect(page).toHaveURL("/");
  await page.goto("/profile");
  for (const text of ["<b>Ana</b> ⛳ جولف", `@${wanted}`, "HCP +2.1", "Level 1"]) {
    await expect(page.getByText(text)).toBeVisible();
  }
});

/** Sends commands as a round's host, for steps that other tests take through the screens. */
const command = (page: Page, round: string, actions: object[]) =>
  page.evaluate(
    ([round, actions]) =>
      new Promise<void>((resolve, reject) => {
        const socket = new WebSocket(`ws://${location.host}/api/rounds/${round}/socket`);
        let waiting = actions.length;
        socket.onopen = () => {
          for (const action of actions) {
            const id = crypto.randomUUID().replaceAll("-", "");
            socket.send(JSON.stringify({ t: "command", command: { ...action, id } }));
          }
        };
        socket.onmessage = ({ data }) => {
          const frame = JSON.parse(data);
          if (frame.t !== "verdict") return;
          if (frame.verdict !== "applied") reject(new Error(data));
          if (--waiting === 0) resolve(socket.close());
        };
      }),
    [round, actions] as const,
  );

test("a friend is invited, another watches, and a visitor sees the win, all without a reload", async ({
  browser,
}) => {
  const [ana, ben, cy] = await Promise.all(["ana", "ben", "cy"].map((name) => newGolfer(browser, name)));
  await Promise.all([befriend(ana, ben), befriend(ana, cy)]);
  const visitor = await newPhone(browser);
  await Promise.all([ana.page.goto("/host-game"), ben.page.goto("/"), cy.page.goto("/"), visitor.goto("/")]);

  await button(ana.page, `Invite ${ben.name}`).click();
  await region(ben.page, `${ana.name} invited you to play`).getByRole("button", { name: "Join" }).click();
  await expect(ben.page).toHaveURL(/game-lobby/);
  await expect(region(ana.page, "Invite Friends")).toContainText("Joined");
  await ana.page.getByRole("switch", { name: "Let friends watch" }).click();
  await button(ana.page, "Start Round").click();

  await cy.page.getByRole("link", { name: `Watch ${ana.name}` }).click();
  await expect(cy.page.getByText("Live", { exact: true })).toBeVisible();
  await expectAccessible(cy.page);
  const round = new URL(cy.page.url()).searchParams.get("round");
  const seatOf = async ({ page }) => (await call(page, "GET", `/api/rounds/${round}`)).seat;
  const cardOf = (seat: string, value: number) =>
    Array.from({ length: 18 }, (_, index) => ({
      type: "score.set",
      seat,
      hole: index + 1,
      value,
      was: null,
    }));
  await command(ana.page, round, [...cardOf(await seatOf(ana), 4), ...cardOf(await seatOf(ben), 5)]);
  await expect(region(cy.page, "Scores")).toContainText("90 thru 18");
  await expect(region(cy.page, "Nassau")).toBeVisible();

  await command(ana.page, round, [{ type: "round.end" }]);
  await expect(cy.page.getByText("Final", { exact: true })).toBeVisible();
  const win = region(visitor, "Activity Feed").locator(`a[href$="${round}"]`);
  for (const text of [ana.name, "Won 15 dots playing Nassau", "+15 dots", "just now"])
    await expect(win).toContainText(text);
  await win.click();
  await expect(region(visitor, "Scores")).toContainText("72 thru 18");
  await expect(region(visitor, "Scores")).not.toContainText(ben.name);

  await ana.page.goto(`/round-summary?round=${round}`);
  const made = ana.page.waitForResponse("**/link");
  await button(ana.page, "Share the result").click();
  await expect(ana.page.getByRole("img", { name: /Front 9/ })).toBeVisible();
  const { id, key } = await (await made).json();
  const shared = await fetchAs(visitor, `/result?id=${id}`);
  expect(await shared.text()).toContain('<meta property="og:title" content="Nassau"');
  await visitor.goto(`/result?id=${id}#key=${key}`);
  await expect(region(visitor, "Scores")).toContainText("90 thru 18");
  await expectAccessible(visitor);
  await button(ana.page, "Withdraw the link").click();
  await expect(button(ana.page, "Link only")).toBeDisabled();
  await visitor.reload();
  await expect(visitor.getByText("This result did not open")).toBeVisible();
});

test("players picked by Friends and by Username are asked on Home, and answer", async ({ browser }) => {
  const [ana, ben, cy] = await Promise.all(["ana", "ben", "cy"].map((name) => newGolfer(browser, name)));
  await befriend(ana, ben);
  await Promise.all([ana.page.goto("/game-setup?game=nassau&skipChoose=true"), cy.page.goto("/")]);
  await button(ana.page, "Change").click();
  await button(ana.page, "Friends").click();
  await button(ana.page, `Add ${ben.name}`).click();
  await button(ana.page, "Username").click();
  await ana.page.getByRole("searchbox").fill("c");
  await expect(ana.page.getByText("Type at least 2 characters")).toBeVisible();
  await ana.page.getByRole("searchbox").fill(cy.username);
  await button(ana.page, `Add ${cy.name}`).click();
  await button(ana.page, "Next").click();
  await expect(ana.page.getByRole("heading", { name: "Player Setup" })).toBeVisible();
  await button(ana.page, "Next").click();
  await button(ana.page, "Start Round").click();

  const asked = region(cy.page, `${ana.name} put you on a card`);
  await asked.getByRole("button", { name: "Accept" }).click();
  await expect(toastOn(cy.page, "Card accepted")).toBeVisible();
  await expect(asked).toBeHidden();

  await ben.page.goto("/");
  await button(ben.page, "Decline").click();
  await expect(region(ben.page, `${ana.name} put you on a card`)).toBeHidden();
  expect((await call(ben.page, "GET", "/api/rounds")).open).toEqual([]);
});

test("a profile that cannot load says so, and a guest's offers signing up", async ({ browser }) => {
  const page = await newPhone(browser);
  await call(page, "POST", "/api/guest", { name: "Pat" });
  await page.route("**/api/me", (route) => route.abort());
  await page.goto("/profile");
  await expect(page.getByText("Unable to load profile")).toBeVisible();
  await expect(page.getByRole("link", { name: "Go Home" })).toBeVisible();

  await page.unroute("**/api/me");
  await page.reload();
  await expect(region(page, "You are playing as a guest")).toBeVisible();
  await expect(region(page, "Search Friends")).toBeHidden();
  await page.getByRole("link", { name: "Sign Up" }).click();
  await expect(page.getByRole("tab", { name: "Sign Up", selected: true })).toBeVisible();
});
