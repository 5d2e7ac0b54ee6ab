using System;
using System.Collections.Generic;
using System.Linq;

namespace Celwright
{
    /// <summary>What an event or a box's property carries: a number, text, or neither.</summary>
    public struct Value
    {
        public readonly double? Number;
        public readonly string Text;

        internal Value(IntPtr value, Func<IntPtr, string> readText)
        {
            var fields = new Fields(value);
            double number = fields.Double();
            IntPtr text = fields.Pointer();
            int type = fields.Int();
            Number = type == 1 ? number : (double?)null;
            Text = type == 2 ? readText(text) : null;
        }
    }

    public sealed class Frame
    {
        public readonly string Name;
        /// <summary>An index into <see cref="Library.Pages"/>.</summary>
        public readonly int Page;
        /// <summary>The trimmed pixels, from the page's top left, never rotated. No area if it is blank.</summary>
        public readonly int X, Y, W, H;
        /// <summary>Where they lie in the untrimmed frame.</summary>
        public readonly int OffsetX, OffsetY;
        /// <summary>Untrimmed.</summary>
        public readonly int Width, Height;

        internal Frame(Fields fields)
        {
            Name = fields.Text();
            Page = fields.Int();
            X = fields.Int();
            Y = fields.Int();
            W = fields.Int();
            H = fields.Int();
            OffsetX = fields.Int();
            OffsetY = fields.Int();
            Width = fields.Int();
            Height = fields.Int();
        }
    }

    public sealed class Point
    {
        public readonly string Name;
        public readonly float X, Y;
        /// <summary>Degrees clockwise from +x, from 0 up to 360.</summary>
        public readonly float Angle;

        internal Point(Fields fields)
        {
            Name = fields.Text();
            X = fields.Float();
            Y = fields.Float();
            Angle = fields.Float();
        }
    }

    public sealed class Box
    {
        public readonly string Name;
        public readonly float X, Y, W, H;
        public readonly IReadOnlyDictionary<string, Value> Properties;

        internal Box(Fields fields)
        {
            Name = fields.Text();
            X = fields.Float();
            Y = fields.Float();
            W = fields.Float();
            H = fields.Float();
            int count = fields.Int();
            Properties = fields
                .List(count, each => new { Name = each.Text(), Value = new Value(each.Pointer(), Fields.TextAt) })
                .ToLookup(each => each.Name, each => each.Value)
                .ToDictionary(named => named.Key, named => named.First());
        }
    }

    /// <summary>
    /// One key of a clip, facing one way, in pixels with y down. Equal poses are the same object, so comparing
    /// references tells whether to redraw.
    /// </summary>
    public sealed class Pose
    {
        public readonly Frame Frame;
        /// <summary>Its place in <see cref="Library.Poses"/>, so you can keep an engine's sprite for each.</summary>
        public readonly int Index;
        public readonly string Clip;
        public readonly int Key;
        /// <summary>Whether to mirror the frame's pixels left to right.</summary>
        public readonly bool Flipped;
        /// <summary>Where the top left of those pixels goes, from the sprite's position.</summary>
        public readonly float Left, Top;
        /// <summary>From the top left of the untrimmed, unflipped frame.</summary>
        public readonly float AnchorX, AnchorY;
        /// <summary>From the sprite's position, and already mirrored.</summary>
        public readonly IReadOnlyList<Point> Points;
        /// <summary>Likewise.</summary>
        public readonly IReadOnlyList<Box> Boxes;

        internal Pose(Fields fields, Dictionary<IntPtr, Frame> frames, IReadOnlyList<ClipInfo> clips)
        {
            Frame = frames[fields.Pointer()];
            Index = fields.Int();
            Clip = clips[fields.Int()].Name;
            Key = fields.Int();
            Flipped = fields.Flag();
            Left = fields.Float();
            Top = fields.Float();
            AnchorX = fields.Float();
            AnchorY = fields.Float();
            int points = fields.Int(), boxes = fields.Int();
            Points = fields.List(points, each => new Point(each));
            Boxes = fields.List(boxes, each => new Box(each));
        }
    }
}
