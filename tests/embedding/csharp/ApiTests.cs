using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using static Celwright.Tests.Program;

namespace Celwright.Tests
{
    /// <summary>What the conformance traces do not reach.</summary>
    static class ApiTests
    {
        static readonly Library library = Load("hero");

        public static void DescribesALibrary()
        {
            Equal("hero.png", library.Pages.Single().File);
            ClipInfo coin = library.Clips.Single(clip => clip.Name == "coin");
            Equal("PingPong 4", $"{coin.Wrap} {coin.KeyCount}");
            Equal(0.6, coin.Duration);
            Equal(1, library.Machines[0].Parameters[0].Initial);
            Equal("step.wav", Path.GetFileName(library.Events.Single(each => each.Name == "step").Sound));

            Pose right = library.GetPose("attack", 2), left = library.GetPose("attack", 2, true);
            Equal("64 32", $"{right.Frame.Width} {right.Frame.Height}");
            Equal(right.Frame.OffsetX - 32, right.Left);
            Equal(right.Frame.OffsetY - 32, right.Top);
            Equal(-right.Left - right.Frame.W, left.Left);
            Equal(true, left.Flipped);
            Equal(null, library.GetPose("attack", 6));
        }

        public static void SaysWhatIsWrong()
        {
            Throws<InvalidDataException>(() => Library.Load(new byte[40]));
            Throws<InvalidDataException>(() => Library.Load(new byte[0]));
            Equal("unknown clip \"rnu\"", Throws<KeyNotFoundException>(() => new Player(library, "rnu")));
            Throws<KeyNotFoundException>(() => new Machine(library, "villain"));
            Throws<ArgumentException>(() => new Machine(library, "hero").Fire("vx"));
            Throws<ArgumentOutOfRangeException>(() => new Crowd(library, "hero", 2).GetPose(2));
            Throws<ArgumentOutOfRangeException>(() => new Crowd(library, "hero", -1));
            var player = new Player(library);
            player.Dispose();
            Throws<ObjectDisposedException>(() => player.Update(1));
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }

        public static void APlayerSeeksPausesAndRollsBack()
        {
            var player = new Player(library, "spark");
            player.Seek(0.06);
            byte[] saved = player.Save();
            player.SeekToKey(99);
            player.Paused = true;
            player.Update(1);
            Equal(0.2, player.Position);
            player.Paused = false;
            player.Update(1);
            Equal(true, player.Finished);
            Equal(false, player.Restore(new byte[3]));
            Equal(true, player.Restore(saved));
            Equal(library.GetPose("spark", 1), player.Pose);
        }

        public static void AMachineJumpsFacesAndRollsBack()
        {
            var hero = new Machine(library, "hero");
            hero.JumpTo("attack");
            hero.Update(0.125);
            byte[] saved = hero.Save();
            hero.Reset();
            Equal("idle", hero.State);
            Equal(true, hero.Restore(saved));
            Equal("attack False", $"{hero.State} {hero.AtEnd}");
            Equal(0.125, hero.Time);
            Equal(0.125, hero.Position);

            Library cases = Load("cases");
            var rover = new Machine(cases, "rover");
            rover.Face(-1, 0);
            rover.Start();
            Equal(cases.GetPose("idle", 0, true), rover.Pose);
            var crowd = new Crowd(cases, "rover", 1);
            crowd.SetVariant(0, "ghost");
            crowd.CopyTo(0, rover);
            Equal("ghost", rover.Variant);
            Throws<ArgumentException>(() => crowd.CopyFrom(0, hero));
        }

        public static void AHandlerMayUpdateOthersOrThrow()
        {
            Player outer = new Player(library, "run"), inner = new Player(library);
            var seen = new List<string>();
            outer.Update(0.2, notice =>
            {
                inner.Play("jump", each => seen.Add(Spelling(each)));
                seen.Add(Spelling(notice));
            });
            Equal("event:jump event:step event:jump event:step", string.Join(" ", seen));
            Throws<TimeoutException>(() => outer.Update(1, notice => { throw new TimeoutException(); }));
            outer.Update(0, notice => seen.Add("left over"));
            Equal(4, seen.Count);
        }

        public static void ACrowdSaysWhichMemberANoticeIsFrom()
        {
            var crowd = new Crowd(library, "hero", 3);
            crowd.Fire(1, "hit");
            crowd.Set(2, "onGround", false);
            crowd.SetFlip(2, true);
            var seen = new List<string>();
            crowd.Update(0, notice => seen.Add($"{notice.Member}/{Spelling(notice)}"));
            Equal("0/enter:idle 1/enter:hurt 1/event:hurt 2/enter:fall", string.Join(" ", seen));
            crowd.Remove(0);
            Equal("2 fall 0", $"{crowd.Size} {crowd.GetState(0)} {crowd.Get(0, "onGround")}");
            Equal(library.GetPose("fall", 0, true), crowd.GetPose(0));
        }

        public static void EverythingOutlivesItsLibraryAndMovesOntoReloadedData()
        {
            Library old = Load("hero"), fresh = Load("edges");
            var player = new Player(old, "run");
            var hero = new Machine(old, "hero");
            var crowd = new Crowd(old, "hero", 1);
            old.Dispose();
            hero.Set("vx", 3);
            crowd.Set(0, "vx", 3);
            foreach (double seconds in new[] { 0, 0.25 })
            {
                player.Update(seconds);
                hero.Update(seconds);
                crowd.Update(seconds);
            }
            Equal(true, player.Reload(fresh) && hero.Reload(fresh) && crowd.Reload(fresh));
            foreach (Pose pose in new[] { player.Pose, hero.Pose, crowd.GetPose(0) })
                Equal(fresh.GetPose("run", 2), pose);
            Equal(3, hero.Get("vx"));
        }

        public static void ThreadsShareALibrary()
        {
            Parallel.For(0, 8, thread =>
            {
                var player = new Player(library, "run");
                int steps = 0;
                for (int tick = 0; tick < 1000; tick++)
                    player.Update(0.1, notice => steps += notice.Name == "step" ? 1 : 0);
                Equal(501, steps);
            });
        }

        public static void PlayingMakesNoGarbage()
        {
            var hero = new Machine(library, "hero");
            int boxes = 0;
            Action<Notice> onNotice = notice => boxes += hero.Pose.Boxes.Count;
            Action play = () =>
            {
                for (int tick = 0; tick < 200; tick++)
                {
                    hero.Fire("attack");
                    hero.Set("vx", tick);
                    hero.Update(0.05, onNotice);
                }
            };
            play();
            long before = GC.GetAllocatedBytesForCurrentThread();
            play();
            Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
            Equal(true, boxes > 0);
        }
    }
}
