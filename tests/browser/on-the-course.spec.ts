import { expect, test } from "@playwright/test";
import { call, newGolfer, newPhone, signUp, toastOn } from "./support/golfers.ts";
import {
  button,
  cell,
  expectSynced,
  fillQuickRound,
  hostGame,
  link,
  openTab,
  quickRound,
  region,
  startRound,
  typeCard,
} from "./support/rounds.ts";
import { signalOf } from "./support/signal.ts";

const onHole = (page, hole) => expect(page.getByRole("heading", { name: `Hole ${hole} / 18` })).toBeVisible();

test("Quick Round keeps its typing from a late profile and from Back, and comes back with its usual bets", async ({
  browser,
}) => {
  const page = await newPhone(browser);
  await signUp(page, "Al");
  let sendProfile = () => {};
  const wanted = new Promise((resolve) => {
    sendProfile = resolve;
  });
  await page.route("/api/me", (route) => wanted.then(() => route.continue()));
  await page.goto("/quick-round");
  await page.getByLabel("Your name").focus();
  sendProfile();
  await page.waitForFunction(() => localStorage.getItem("dotcard:1:memory:me"));
  await page.keyboard.type("Al");
  await expect(page.getByLabel("Your name")).toHaveValue("Al");

  const addBet = async (game) => {
    await button(page, "Add a bet").click();
    await page.getByRole("dialog").getByRole("button", { name: game, exact: true }).click();
    await page.getByRole("dialog").getByRole("button", { name: /^Add/ }).last().click();
  };
  await fillQuickRound(page, { Al: "", Bo: "" });
  await button(page, "Presses and more bets").click();
  await page.getByLabel("Match play").check();
  await addBet("Skins");
  await page.goBack();
  await expect(page.getByLabel("Player 2's name")).toHaveValue("Bo");
  await page.getByLabel("Player 2's name").fill("Bob");
  await expect(region(page, "The bets")).toContainText(/Al against Bob, match play.*Skins/);
  await startRound(page);

  await openTab(page, "Bets");
  await addBet("Snake");
  await typeCard(page, { Al: [4] });
  await cell(page, "Bob", 1).tap();
  await button(page, "X · Picked up").tap();
  await expect(cell(page, "Bob", 1)).toHaveValue("X");
  await expect(cell(page, "Al", 2)).toBeFocused();

  await button(page, "Round menu").click();
  await button(page, "Finish here").click();
  await button(page, "Record Results").click();
  await page.getByRole("dialog").getByRole("button", { name: "Record Results" }).click();
  await link(page, "Back to Home").click();
  await button(page, "Same as last time").click();
  await expect(page.getByText("2 bets: Nassau and Skins")).toBeInViewport();
});

test("a round kept by calls alone reopens on its hole, and is called off only after asking, with Undo", async ({
  browser,
}) => {
  const page = await newPhone(browser);
  await quickRound(page, { Al: "", Bo: "" }, "bingo-bango-bongo");
  for (const feat of ["Bingo", "Bango", "Bongo"]) {
    await page
      .getByRole("group", { name: new RegExp(`^${feat}:`) })
      .getByRole("button", { name: "Bo" })
      .click();
  }
  await page.reload();
  await onHole(page, 2);

  await button(page, "Round menu").click();
  await button(page, "Call off this round").click();
  await expect(page.getByRole("dialog")).toContainText("The calls on 1 hole will not count");
  await button(page, "Call it off").click();
  await toastOn(page, "The round is off").getByRole("button", { name: "Undo" }).click();
  await onHole(page, 2);
  await expectSynced(page);

  await button(page, "Round menu").click();
  // An iPhone's keyboard shrinks only the visual viewport.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 400 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const bottom = () => page.getByRole("dialog").evaluate((sheet) => sheet.getBoundingClientRect().bottom);
  await expect.poll(bottom).toBe(400);
  await button(page, "Finish here").click();
  await expect(region(page, "Champion")).toContainText("Bo");
  await expect(page.getByText("missing")).toHaveCount(0);
});

test("a guest changes a taken name, gives a handicap, settles one dispute of three, and ends without the host", async ({
  browser,
}) => {
  const { page: al, name } = await newGolfer(browser, "Al");
  const guest = await newPhone(browser);
  const signal = await signalOf(al);
  const app = { version: 1 };
  await guest.routeWebSocket(/\/api\/rounds\//, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(text.replace('"version":1', `"version":${app.version}`)));
  });
  await guest.clock.install();

  const code = await hostGame(al);
  await call(guest, "POST", "/api/guest", { name });
  await guest.goto(`/join-game?code=${code}`);
  await button(guest, "Join Game").click();
  await expect(guest.getByLabel("Your Name")).toHaveAccessibleDescription(/already used in this game/);
  await guest.getByLabel("Your Name").fill("Bo");
  await button(guest, "Join Game").click();
  await guest.waitForURL(/game-lobby/);

  await call(guest, "PATCH", "/api/me", { handicap: 124 });
  await expect(al.getByText("HCP 12.4")).toBeVisible();
  await guest.getByLabel("Your handicap for this round").fill("11");
  await button(guest, "Save").click();
  await expect(al.getByText("HCP 11")).toBeVisible();
  await startRound(al, guest);

  await expectSynced(al);
  await openTab(al, "Scorecard");
  await expect(cell(al, "Bo", 1)).toBeVisible();
  await signal.lose();
  await typeCard(al, { Bo: [4, 4, 4] });
  await typeCard(guest, { Bo: [6, 6, 6] });
  await expectSynced(guest);
  await signal.regain();
  const keep = button(guest, "Keep 6");
  await expect(keep).toHaveCount(3);
  await expect(guest.getByText("You entered 6")).toHaveCount(3);
  await keep.first().evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y } = await keep.first().boundingBox();
  for (const left of [2, 2]) {
    await guest.mouse.click(x + 20, y + 20);
    await expect(keep).toHaveCount(left);
  }
  await expect(toastOn(al, "Bo kept Bo's score on hole 1 at 6")).toBeVisible();
  await button(guest, "Undo").click();
  await expect(button(al, "Keep 6")).toHaveCount(3);

  await openTab(al, "Hole");
  const firstScore = al.getByRole("button", { name: /^4 / }).first();
  await expect(button(al, "3 disputes")).toBeInViewport();
  await expect(al.getByText("Bo entered 6")).toHaveCount(3);
  const topOf = () => firstScore.evaluate((element) => element.getBoundingClientRect().top + scrollY);
  const whileDisputed = await topOf();
  for (const left of [2, 1, 0]) {
    await keep.first().press("Enter");
    await expect(button(al, "Keep 6")).toHaveCount(left);
  }
  expect(await topOf()).toBe(whileDisputed);
  await openTab(al, "Scorecard");

  app.version = 0;
  await guest.reload();
  await expect(guest.getByText("too old to sync")).toBeVisible();
  await typeCard(guest, { Bo: [null, null, null, 3] });
  app.version = 1;
  await guest.getByRole("main").getByRole("button", { name: "Update" }).click();
  await expect(cell(al, "Bo", 4)).toHaveValue("3");
  await expectSynced(guest);

  await button(guest, "Round menu").click();
  await button(guest, "Finish here").click();
  await expect(guest.getByText("The result is final once the host ends the round.")).toBeVisible();
  const user = (await call(al, "GET", "/api/me")).me.id;
  const afterSilence = async (minutes) => {
    await call(al, "POST", "/api/test/silence", { code, user, minutes });
    await guest.clock.fastForward(20_000);
    return guest.getByText("the host, is not connected");
  };
  await expect(await afterSilence(115)).toContainText("You can end the round in 5 minutes");
  await expect(await afterSilence(0)).toBeHidden();
  await expect(await afterSilence(120)).toContainText("You can end the round now");
  await button(guest, "End Round").click();
  await guest.getByRole("dialog").getByRole("button", { name: "End Round" }).click();
  await expect(al.getByText("Last round")).toBeVisible();
});
