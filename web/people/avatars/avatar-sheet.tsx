import { type ReactNode, useState } from "react";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { knownAs } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Tab, TabList, TabPanel, Tabs } from "../../kit/tabs.tsx";
import { type Area, cutSquare, readImage } from "./canvas.ts";
import { CharacterBuilder } from "./character-builder.tsx";
import { ChoosePhoto } from "./choose-photo.tsx";
import { Cropper } from "./cropper.tsx";
import type { Photo } from "./photo.ts";
import { useCharacter } from "./use-character.ts";
import { useSaveAvatar } from "./use-save-avatar.ts";

/** Holds what both tabs have made, so that a look at the other loses nothing. */
export function AvatarSheet({ me, onClose }: { me: Me; onClose(): void }): ReactNode {
  const [tab, setTab] = useState("upload");
  const [photo, setPhoto] = useState<Photo>();
  const [crop, setCrop] = useState<Area>();
  const character = useCharacter();
  const { save, saving } = useSaveAvatar(onClose);

  function choose(chosen: Photo): void {
    setCrop(undefined);
    setPhoto(chosen);
  }

  function savePhoto(): void {
    if (photo) save({ picture: () => cutSquare(photo.image, crop), notice: t("Photo uploaded!") });
  }

  function saveCharacter(): void {
    const { imageUrl } = character;
    if (imageUrl) save({ picture: () => readImage(imageUrl).then(cutSquare), notice: t("Avatar created!") });
    else character.blame(t("No character generated. Please generate a character first."));
  }

  const uploading = tab === "upload";
  const footer = (
    <>
      <Button variant="outline" onClick={onClose}>
        {t("Cancel")}
      </Button>
      <Button
        disabled={saving || (uploading ? !photo : character.generating)}
        onClick={uploading ? savePhoto : saveCharacter}
      >
        {saving ? t("Saving...") : t("Save Avatar")}
      </Button>
    </>
  );

  return (
    <Sheet title={t("Your Avatar")} footer={footer} onClose={onClose}>
      <Tabs value={tab} onValueChange={setTab}>
        <TabList>
          <Tab value="upload">{t("Upload")}</Tab>
          <Tab value="create">{t("Create")}</Tab>
        </TabList>
        <TabPanel value="upload">
          {photo ? (
            <Cropper key={photo.id} url={photo.preview} start={crop} onCrop={setCrop} />
          ) : (
            <>
              <Avatar name={knownAs(me)} url={me.avatarUrl} className="mx-auto mt-2 size-32 text-4xl" />
              <p className="text-center text-sm text-muted-foreground">
                {t(
                  "Up to 5MB. Your avatar is public, but where the photo was taken never leaves your phone.",
                )}
              </p>
            </>
          )}
          <ChoosePhoto again={photo !== undefined} onChosen={choose} />
          {me.avatarUrl && !photo && (
            <Button variant="ghost" disabled={saving} onClick={() => save({ notice: t("Avatar removed") })}>
              {t("Remove Avatar")}
            </Button>
          )}
        </TabPanel>
        <TabPanel value="create">
          <CharacterBuilder character={character} />
        </TabPanel>
      </Tabs>
    </Sheet>
  );
}
