using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Celwright
{
    /// <summary>Pixels, with y down.</summary>
    [StructLayout(LayoutKind.Sequential)] // As celw_vec2.
    public struct Vec2
    {
        public float X, Y;

        public Vec2(float x, float y)
        {
            X = x;
            Y = y;
        }
    }

    /// <summary>What an event or a property carries: a number, text, or neither.</summary>
    public struct Value
    {
        public readonly double? Number;
        public readonly string Text;

        internal Value(CValue value, Func<IntPtr, string> readText)
        {
            Number = value.Type == Native.CELW_VALUE_NUMBER ? value.Number : (double?)null;
            Text = value.Type == Native.CELW_VALUE_TEXT ? readText(value.Text) : null;
        }

        internal static IReadOnlyDictionary<string, Value> ByName(CProperty[] properties) => properties
            .ToLookup(each => Memory.Text(each.Name), each => new Value(each.Value, Memory.Text))
            .ToDictionary(named => named.Key, named => named.First());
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

        internal Frame(CFrame frame)
        {
            Name = Memory.Text(frame.Name);
            Page = frame.Page;
            X = frame.X;
            Y = frame.Y;
            W = frame.W;
            H = frame.H;
            OffsetX = frame.OffsetX;
            OffsetY = frame.OffsetY;
            Width = frame.Width;
            Height = frame.Height;
        }
    }

    public sealed class Point
    {
        public readonly string Name;
        public readonly float X, Y;
        /// <summary>Degrees clockwise from +x, from 0 up to 360.</summary>
        public readonly float Angle;

        internal Point(CPoint point)
        {
            Name = Memory.Text(point.Name);
            X = point.X;
            Y = point.Y;
            Angle = point.Angle;
        }
    }

    public sealed class Box
    {
        public readonly string Name;
        public readonly float X, Y, W, H;
        public readonly IReadOnlyDictionary<string, Value> Properties;
        internal readonly IntPtr PropertiesAt;

        internal Box(CBox box)
        {
            Name = Memory.Text(box.Name);
            X = box.X;
            Y = box.Y;
            W = box.W;
            H = box.H;
            Properties = Value.ByName(box.Properties);
            PropertiesAt = box.PropertiesAt;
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
        /// <summary>How far the sprite travels during the whole key; mirrored if the sprite is.</summary>
        public readonly Vec2 Move;
        readonly string[] windows;

        /// <summary>A pose in a skin shares the lists of `unskinned`, which is null for any other.</summary>
        internal Pose(CPose pose, Pose unskinned, Dictionary<IntPtr, Frame> frames, Library library)
        {
            Frame = frames[pose.Frame.At];
            Index = pose.Index;
            Clip = library.Clips[pose.Clip].Name;
            Key = pose.Key;
            Flipped = pose.Flipped;
            Left = pose.Left;
            Top = pose.Top;
            AnchorX = pose.AnchorX;
            AnchorY = pose.AnchorY;
            Points = unskinned?.Points ?? Array.ConvertAll(pose.Points, each => new Point(each));
            Boxes = unskinned?.Boxes ?? Array.ConvertAll(pose.Boxes, each => new Box(each));
            Move = new Vec2(pose.MoveX, pose.MoveY);
            windows = unskinned?.windows ?? Array.ConvertAll(pose.Windows, each => library.Windows[each.Index]);
        }

        /// <summary>Those that are open, in order of name.</summary>
        public IReadOnlyList<string> Windows => windows;

        public bool During(string window) => Array.IndexOf(windows, window) >= 0;
    }
}
