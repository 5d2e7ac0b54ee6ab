using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Celwright
{
    /// <summary>
    /// The last of one attacker's swings that hit one target. Keep one for each pair, and save it for rollback as it
    /// is. Clear it when the attacker is reset or replaced.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)] // As celw_hit_memory.
    public struct HitMemory
    {
        public uint Lap, Run;
    }

    /// <summary>A box where a character has placed it, or where it was on first touching in a hit.</summary>
    public struct PlacedBox
    {
        public readonly string Name;
        public readonly float X, Y, W, H;
        public readonly IReadOnlyDictionary<string, Value> Properties;

        internal PlacedBox(CBox box, Pose pose, Library library)
        {
            Name = library.TextAt(box.Name);
            X = box.X;
            Y = box.Y;
            W = box.W;
            H = box.H;
            Properties = null;
            for (int index = 0; index < pose.Boxes.Count; index++)
            {
                if (pose.Boxes[index].PropertiesAt == box.PropertiesAt)
                    Properties = pose.Boxes[index].Properties;
            }
        }
    }

    /// <summary>A `hit` box that touched a `hurt` box.</summary>
    public struct Hit
    {
        /// <summary>The target's index in a crowd; otherwise -1.</summary>
        public readonly int Member;
        /// <summary>In the game's coordinates.</summary>
        public readonly PlacedBox HitBox, HurtBox;
        /// <summary>The keys that had them.</summary>
        public readonly Pose Attacker, Target;
        /// <summary>For a character, the part that had the box; otherwise null.</summary>
        public readonly string AttackerPart, TargetPart;
        /// <summary>What the boxes shared. It has no area if motion brought them together.</summary>
        public readonly float OverlapX, OverlapY, OverlapW, OverlapH;
        /// <summary>The middle of that, for a spark.</summary>
        public readonly Vec2 At;
        /// <summary>How many seconds before the end of the update they first touched.</summary>
        public readonly double Ago;

        internal Hit(CHit hit, Placed attacker, Placed target)
        {
            Member = hit.Member;
            Attacker = attacker.Library.Poses[hit.Attacker.Index];
            Target = target.Library.Poses[hit.Target.Index];
            AttackerPart = attacker.PartName(hit.AttackerPart);
            TargetPart = target.PartName(hit.TargetPart);
            HitBox = new PlacedBox(hit.Hit, Attacker, attacker.Library);
            HurtBox = new PlacedBox(hit.Hurt, Target, target.Library);
            OverlapX = hit.OverlapX;
            OverlapY = hit.OverlapY;
            OverlapW = hit.OverlapW;
            OverlapH = hit.OverlapH;
            At = new Vec2(hit.AtX, hit.AtY);
            Ago = hit.Ago;
        }
    }
}
