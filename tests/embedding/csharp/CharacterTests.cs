using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using static Celwright.Tests.Program;

namespace Celwright.Tests
{
    /// <summary>Skins and characters, where the traces do not reach.</summary>
    static class CharacterTests
    {
        static readonly Library library = Load("knight");
        static readonly Vec2[] positions = { new Vec2(20, 0), new Vec2(-40, 0), new Vec2(22, -1) };

        static string Spelt(IEnumerable<PlacedPose> poses) =>
            string.Join(" ", poses.Select(it => $"{it.Pose.Frame.Name}@{it.At.X},{it.At.Y}/{it.Degrees}"));

        public static void ALibraryListsSkinsAndCharacters()
        {
            Equal("red wide", string.Join(" ", library.Skins));
            PartInfo sword = library.Characters[1].Parts[2], hat = library.Characters[0].Parts[2];
            Equal("sword torso hand True", $"{sword.Clip} {sword.Carrier} {sword.Point} {sword.Turns}");
            Equal("body red True", $"{hat.Follows} {hat.Skin} {hat.Machine == null && hat.Carrier == null}");
            Equal("vx running attack", string.Join(" ", library.Characters[1].Parameters.Select(each => each.Name)));
        }

        public static void PlayersMachinesAndCrowdsWearSkins()
        {
            var player = new Player(library, "stand") { Skin = "wide" };
            var machine = new Machine(library, "legs") { Skin = "wide" };
            var crowd = new Crowd(library, "legs", 2);
            crowd.SetSkin(1, "wide");
            Pose wide = library.GetPoseInSkin("wide", "stand", 0);
            Equal("wide_0 4", $"{wide.Frame.Name} {wide.AnchorX}");
            Equal(true, player.Pose == wide && machine.Pose == wide && crowd.GetPose(1) == wide);
            Equal(wide.Boxes, crowd.GetPose(0).Boxes);
            Equal("wide,wide,wide,", $"{player.Skin},{machine.Skin},{crowd.GetSkin(1)},{crowd.GetSkin(0)}");
            Equal("unknown skin \"blue\"", Throws<KeyNotFoundException>(() => player.Skin = "blue"));
        }

        public static void OnlyAPartWithAMachineHasAState()
        {
            var knight = new Character(library, "knight");
            knight.Start(notice => { });
            knight.JumpTo("torso", "swing");
            Equal("swing False", $"{knight.GetState("torso")} {knight.IsIn("legs", "going")}");
            Equal("", knight.GetVariant("legs"));
            var heard = new List<string>();
            knight.Update(0, notice => heard.Add(Spelling(notice)));
            Equal("torso/enter:swing", string.Join(" ", heard));
            Equal("sword", knight.GetPartPose("sword").Clip);
            Equal(null, knight.GetProperty("sword", "damage").Number);
            Equal(null, new Character(library, "doll").GetPartPose("hat"));
            Equal("the part \"sword\" runs no machine", Throws<ArgumentException>(() => knight.GetState("sword")));
            Throws<KeyNotFoundException>(() => knight.SetSkin("tail", ""));
            Throws<ArgumentException>(() => knight.Fire("vx"));
        }

        public static void APartHasItsOwnVariantAndProperties()
        {
            Library layers = Load("layers");
            var knight = new Character(layers, "knight");
            var crowd = new CharacterCrowd(layers, "knight", 1);
            Equal(2, knight.GetProperty("body", "guard").Number);
            Equal(3, knight.GetProperty("sword", "weight").Number);
            knight.SetVariant("body", "posing");
            crowd.SetVariant(0, "body", "posing");
            Equal("posing", knight.GetVariant("body"));
            Equal("wide_1@0,0/0", Spelt(knight.GetPoses()));
            Equal("wide_1@0,0/0", Spelt(crowd.GetPoses(0)));
        }

        public static void RollingBackRestoresEveryPart()
        {
            var knight = new Character(library, "knight");
            knight.Fire("attack");
            knight.Start();
            byte[] saved = knight.Save();
            knight.SetSkin("legs", "red");
            knight.Update(0.05);
            Equal("red_0@0,0/0 f_5@0,-2/0 f_7@4,-2/0", Spelt(knight.GetPoses()));
            Equal(false, new Character(library, "doll").Restore(saved));
            Equal(true, knight.Restore(saved));
            Equal("f_0@0,0/0 f_7@0,-2/225 f_4@0,-2/0", Spelt(knight.GetPoses()));
        }

        public static void CharactersAndTheirCrowdsReloadOntoAFurtherPackOfSkins()
        {
            Library pack = Load("later"), joined = library.WithSkins(pack);
            Equal(true, library.Poses.All(pose => joined.Poses[pose.Index].Frame.Name == pose.Frame.Name));
            string refusal = Throws<InvalidDataException>(() => joined.WithSkins(pack));
            Equal("the library already has the skin \"later\"", refusal);

            var doll = new Character(library, "doll");
            var crowd = new CharacterCrowd(library, "doll", 2);
            doll.Set("vx", 1);
            crowd.Set(1, "vx", 1);
            doll.Update(0.01);
            crowd.Update(0.01);
            Throws<KeyNotFoundException>(() => doll.Reload(pack));
            Equal(true, doll.Reload(joined) && crowd.Reload(joined));
            doll.SetSkin("cape", "later");
            crowd.SetSkin(1, "cape", "later");
            Equal("thin_1@0,0/0 f_1@0,0/0 red_1@0,0/0", Spelt(doll.GetPoses()));
            Equal(Spelt(doll.GetPoses()), Spelt(crowd.GetPoses(1)));
            Equal("later.png", joined.Pages[doll.GetPoses()[0].Pose.Frame.Page].File);
            Equal("later wide", $"{doll.GetSkin("cape")} {crowd.GetSkin(0, "cape")}");
            Equal(true, crowd.IsIn(1, "body", "going"));
            Throws<ArgumentException>(() => crowd.CopyTo(0, new Character(library, "doll")));
        }

        public static void ACarriedSwordHitsSpritesCharactersAndCrowdsOfThem()
        {
            var knight = new Character(library, "knight");
            var machine = new Machine(library, "legs");
            var crowd = new CharacterCrowd(library, "doll", 3);
            knight.Fire("attack");
            knight.Update(0.25);
            machine.Update(0.25);
            crowd.Update(0.25);

            var hits = new List<string>();
            Action<Hit> keep = hit => hits.Add($"{hit.Member}:{hit.AttackerPart}>{hit.TargetPart}@{hit.HitBox.X}");
            var attacker = new Placed(knight, 0, 0);
            var memory = new HitMemory();
            var memories = new HitMemory[3];
            for (int asked = 0; asked < 2; asked++)
            {
                Hits.Find(attacker, new Placed(machine, 20, 0), ref memory, keep);
                Hits.Find(attacker, crowd, positions, memories, keep);
            }
            Equal("-1:sword>@14 0:sword>body@14 2:sword>body@14", string.Join(" ", hits));
            Equal(true, Hits.FindContacts(attacker, new Placed(crowd, 1, 20, 0)) > 0);
            Throws<ArgumentOutOfRangeException>(() => Hits.FindContacts(attacker, new Placed(crowd, 3, 20, 0)));
        }

        public static void CharactersMakeNoGarbage()
        {
            var knight = new Character(library, "knight");
            var crowd = new CharacterCrowd(library, "doll", 3);
            var memories = new HitMemory[3];
            int count = 0;
            Action<Notice> onNotice = notice => count += notice.Part.Length;
            Action<Hit> onHit = hit => count += hit.AttackerPart.Length;
            Action play = () =>
            {
                for (int tick = 0; tick < 20; tick++)
                {
                    knight.Fire("attack");
                    knight.Update(0.07, onNotice);
                    crowd.Update(0.07, onNotice);
                    count += knight.GetPoses()[2].Boxes.Count + crowd.GetPoses(1)[1].Points.Count;
                    Hits.Find(new Placed(knight, 0, 0), crowd, positions, memories, onHit);
                }
            };
            play();
            long before = GC.GetAllocatedBytesForCurrentThread();
            play();
            Equal(before, GC.GetAllocatedBytesForCurrentThread());
            Equal(true, count > 0);
        }
    }
}
