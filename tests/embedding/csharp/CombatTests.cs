using System;
using System.Collections.Generic;
using System.Linq;
using static Celwright.Tests.Program;

namespace Celwright.Tests
{
    /// <summary>Windows, motion, hit-stop and hits, where the traces do not reach.</summary>
    static class CombatTests
    {
        static readonly Library library = Load("brawl");
        static readonly Vec2[] positions = { new Vec2(0, 0), new Vec2(12, 0), new Vec2(12, 90), new Vec2(25, 0) };

        static string Text(Vec2 at) => $"{at.X} {at.Y}";

        static string Text(PlacedBox box) => $"{box.X} {box.Y} {box.W} {box.H}";

        static Machine Brawler(double seconds, bool attacks, Library from = null)
        {
            var brawler = new Machine(from ?? library, "brawler");
            brawler.Set("attack", attacks);
            brawler.Update(seconds);
            return brawler;
        }

        public static void ALibraryListsWindowsMotionPropertiesAndEffects()
        {
            Equal("busy cancel", string.Join(" ", library.Windows));
            Pose pose = library.GetPose("slash", 2);
            Equal("True False", $"{pose.During("busy")} {pose.During("cancel")}");
            Equal("-100 -2", Text(library.GetPose("dash", 0, true).Move));
            Equal("dust", library.Clips.Single(clip => clip.Stepped).Name);
            Equal("calm", library.Clips[0].Properties["mood"].Text);
            Equal("dust tip", $"{library.Events[0].Effect} {library.Events[0].Point}");
            Equal("attacks", library.Machines[0].StateInfos[1].Group);
        }

        public static void AnInstanceTellsItsGroupAndProperties()
        {
            Machine idle = Brawler(0, false), slashing = Brawler(0, true);
            Equal("2 calm", $"{idle.GetProperty("noise").Number} {idle.GetProperty("mood").Text}");
            Equal(null, slashing.GetProperty("noise").Number);
            Equal("True False True", $"{idle.IsIn("idle")} {idle.IsIn("attacks")} {slashing.IsIn("attacks")}");
            Throws<KeyNotFoundException>(() => idle.IsIn(""));
            var crowd = new Crowd(library, "brawler", 2);
            crowd.CopyFrom(1, slashing);
            Equal("False True", $"{crowd.IsIn(0, "attacks")} {crowd.IsIn(1, "attacks")}");
            Equal("calm", crowd.GetProperty(0, "mood").Text);
        }

        public static void AnInstanceHasItsOwnSpeedPhaseAndFreeze()
        {
            var hero = new Machine(library, "brawler") { SpeedScale = 2, Phase = 0.25 };
            var crowd = new Crowd(library, "brawler", 2);
            var player = new Player(library, "idle");
            crowd.SetSpeedScale(0, 2);
            crowd.SetPhase(0, 0.25);
            crowd.Freeze(1, 0.55);
            player.Freeze(0.3);
            hero.Update(0.05);
            crowd.Update(0.05);
            player.Update(0.05);
            hero.Freeze(1);
            Equal((2.0, 0.75, 0.75), (hero.SpeedScale, hero.Phase, crowd.GetPhase(0)));
            Equal((1.0, 0.5, 0.25), (hero.Frozen, crowd.GetFrozen(1), player.Frozen));
        }

        public static void NoticesTellOfEffectsAndExits()
        {
            var hero = new Machine(library, "brawler") { Flip = true };
            var seen = new List<Notice>();
            hero.Fire("attack");
            hero.Set("dodge", true);
            hero.Update(0.16, seen.Add);
            Equal("enter:slash event:swish exit:slash enter:dash", string.Join(" ", seen.Select(Spelling)));
            Equal("dust -14 4 150 True", $"{seen[1].Effect} {Text(seen[1].At)} {seen[1].Angle} {seen[1].Flip}");
            Equal(null, seen[0].Effect);
        }

        public static void AHitchLosesNoHitAndASwingLandsOnce()
        {
            Machine foe = Brawler(0.25, false, Load("brawl"));
            Placed attacker = new Placed(Brawler(0.25, true), 100, 0), target = new Placed(foe, 112, 0);
            var memory = new HitMemory();
            var hits = new List<Hit>();
            Equal(1, Hits.Find(attacker, target, ref memory, hits.Add));
            Equal(0, Hits.Find(attacker, target, ref memory, hits.Add));
            Hit hit = hits.Single();
            Equal("7 body", $"{hit.HitBox.Properties["damage"].Number} {hit.HurtBox.Properties["part"].Text}");
            Equal("104 2 10 4, 108 0 8 10, 111 4", $"{Text(hit.HitBox)}, {Text(hit.HurtBox)}, {Text(hit.At)}");
            Equal("108 2 6 4", $"{hit.OverlapX} {hit.OverlapY} {hit.OverlapW} {hit.OverlapH}");
            Equal((library.GetPose("slash", 1), foe.Pose, -1, 0.2), (hit.Attacker, hit.Target, hit.Member, hit.Ago));
        }

        public static void ContactsAreScaledAndNotRemembered()
        {
            Machine hero = Brawler(0.075, true);
            var target = new Placed(Brawler(0.075, false), 31, 0);
            var counts = new[] { 1, 2, 2 }.Select(scale => Hits.FindContacts(new Placed(hero, 0, 0, scale), target));
            Equal("0 1 1", string.Join(" ", counts));
        }

        public static void APlayersMotionCannotJumpOverAMember()
        {
            var dart = new Player(library, "dash");
            var crowd = new Crowd(library, "brawler", 3);
            var memory = new HitMemory();
            var hits = new List<Hit>();
            dart.Update(0.15);
            crowd.Update(0.15);
            Hits.Find(new Placed(dart, dart.Moved.X, 0), new Placed(crowd, 2, 56, 0), ref memory, hits.Add);
            Equal("2 50 0", $"{hits.Single().Member} {hits[0].HitBox.X} {hits[0].HitBox.Properties.Count}");
        }

        public static void OneCallCoversACrowdAndItsMemoriesRollBack()
        {
            var crowd = new Crowd(library, "brawler", 4);
            var memories = new HitMemory[4];
            var saved = (HitMemory[])memories.Clone();
            var attacker = new Placed(crowd, 0, 0, 0);
            var struck = new List<int>();
            crowd.Fire(0, "attack");
            crowd.Update(0.25);
            Equal(2, Hits.Find(attacker, crowd, positions, memories, hit =>
            {
                struck.Add(hit.Member);
                Hits.FindContacts(attacker, new Placed(crowd, 2, 12, 0), inner => Equal(2, inner.Member));
            }));
            Equal("1 3", string.Join(" ", struck));
            Equal(0, Hits.Find(attacker, crowd, positions, memories));
            Equal(2, Hits.Find(attacker, crowd, positions, saved));
        }

        public static void HitsSayWhatIsWrong()
        {
            var crowd = new Crowd(library, "brawler", 4);
            Machine hero = Brawler(0, true);
            var attacker = new Placed(hero, 0, 0);
            Throws<ArgumentException>(() => Hits.Find(attacker, crowd, positions, new HitMemory[3]));
            Throws<ArgumentException>(() => Hits.FindContacts(attacker, new Placed()));
            Throws<ArgumentOutOfRangeException>(() => Hits.FindContacts(attacker, new Placed(crowd, 4, 0, 0)));
            hero.Dispose();
            Throws<ObjectDisposedException>(() => Hits.FindContacts(attacker, new Placed(crowd, 0, 0, 0)));
        }

        public static void FightingMakesNoGarbage()
        {
            var hero = new Machine(library, "brawler");
            var crowd = new Crowd(library, "brawler", 4);
            var memories = new HitMemory[4];
            var memory = new HitMemory();
            double sum = 0;
            Action<Notice> onNotice = notice => sum += notice.Angle;
            Action<Hit> onHit = hit => sum += hit.HitBox.Properties.Count + crowd.GetMoved(hit.Member).X;
            Func<int> fight = () =>
            {
                int count = 0;
                for (int tick = 0; tick < 20; tick++)
                {
                    hero.Fire("attack");
                    hero.Update(0.25, onNotice);
                    crowd.Update(0.25);
                    if (hero.IsIn("idle") && !hero.Pose.During("busy"))
                        sum += hero.GetProperty("noise").Number ?? 0;
                    var attacker = new Placed(hero, hero.Moved.X, 0);
                    count += Hits.Find(attacker, crowd, positions, memories, onHit);
                    count += Hits.Find(attacker, new Placed(crowd, 2, 12, 0), ref memory, onHit);
                }
                return count;
            };
            fight();
            long before = GC.GetAllocatedBytesForCurrentThread();
            int landed = fight();
            Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
            Equal(60, landed);
        }
    }
}
