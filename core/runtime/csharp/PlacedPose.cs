using System;
using System.Collections.Generic;

namespace Celwright
{
    /// <summary>A point where a character has placed it.</summary>
    public struct PlacedPoint
    {
        public readonly string Name;
        public readonly float X, Y;
        /// <summary>Degrees clockwise from +x, from 0 up to 360.</summary>
        public readonly float Angle;

        internal PlacedPoint(CPoint point, string name)
        {
            Name = name;
            X = point.X;
            Y = point.Y;
            Angle = point.Angle;
        }
    }

    /// <summary>
    /// One part of a character. Draw its pose as a sprite at that place, and then turn it about that spot. It is
    /// written over when its character or crowd is next asked for poses.
    /// </summary>
    public sealed class PlacedPose
    {
        readonly List<PlacedPoint> points = new List<PlacedPoint>();
        readonly List<PlacedBox> boxes = new List<PlacedBox>();

        internal PlacedPose(string part)
        {
            Part = part;
        }

        public string Part { get; }

        public Pose Pose { get; private set; }

        /// <summary>From the character's position.</summary>
        public Vec2 At { get; private set; }

        /// <summary>Clockwise, from 0 up to 360.</summary>
        public float Degrees { get; private set; }

        /// <summary>Unlike the pose's, they are from the character's position, and a follower has none.</summary>
        public IReadOnlyList<PlacedPoint> Points => points;

        /// <summary>Likewise. A turned box is the least upright one round it.</summary>
        public IReadOnlyList<PlacedBox> Boxes => boxes;

        /// <summary>The pose's, or none for a follower.</summary>
        public IReadOnlyList<string> Windows { get; private set; }

        internal void Read(CPlacedPose placed, Library library)
        {
            Pose = library.Poses[placed.Pose.Index];
            At = new Vec2(placed.AtX, placed.AtY);
            Degrees = placed.Degrees;
            Windows = placed.WindowCount > 0 ? Pose.Windows : Array.Empty<string>();
            points.Clear();
            for (int index = 0; index < placed.PointCount; index++)
                points.Add(new PlacedPoint(new CPoint(Memory.Item(placed.PointsAt, index)), Pose.Points[index].Name));
            boxes.Clear();
            for (int index = 0; index < placed.BoxCount; index++)
                boxes.Add(new PlacedBox(new CBox(Memory.Item(placed.BoxesAt, index)), Pose, library));
        }
    }

    /// <summary>Reads the placed poses of one kind of character into the same objects each time.</summary>
    internal sealed class PlacedReader
    {
        readonly Library library;
        readonly List<PlacedPose> byPart = new List<PlacedPose>();
        readonly List<PlacedPose> shown = new List<PlacedPose>();

        public PlacedReader(Library library, CharacterInfo character)
        {
            this.library = library;
            foreach (PartInfo part in character.Parts)
                byPart.Add(new PlacedPose(part.Name));
        }

        /// <summary>For a celw_placed_poses, whose memory `owner` keeps alive.</summary>
        public IReadOnlyList<PlacedPose> Read(IntPtr pointer, NativeObject owner)
        {
            var list = new CPlacedPoses(pointer);
            shown.Clear();
            for (int index = 0; index < list.PoseCount; index++)
            {
                var placed = new CPlacedPose(Memory.Item(list.PosesAt, index));
                byPart[placed.Part].Read(placed, library);
                shown.Add(byPart[placed.Part]);
            }
            GC.KeepAlive(owner);
            return shown;
        }
    }
}
