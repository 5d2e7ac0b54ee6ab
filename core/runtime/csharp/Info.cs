using System;
using System.Collections.Generic;
using System.Linq;

namespace Celwright
{
    public sealed class Page
    {
        /// <summary>A PNG, relative to the .celb.</summary>
        public readonly string File;
        public readonly int Width, Height;
        public readonly bool Premultiplied;

        internal Page(Fields fields)
        {
            File = fields.Text();
            Width = fields.Int();
            Height = fields.Int();
            Premultiplied = fields.Flag();
        }
    }

    public enum Wrap { Once, Loop, PingPong }

    public sealed class ClipInfo
    {
        public readonly string Name;
        public readonly Wrap Wrap;
        public readonly int KeyCount;
        /// <summary>Seconds of one lap.</summary>
        public readonly double Duration;

        internal ClipInfo(Fields fields)
        {
            Duration = fields.Double();
            Name = fields.Text();
            Wrap = (Wrap)fields.Int();
            KeyCount = fields.Int();
        }
    }

    public sealed class EventInfo
    {
        public readonly string Name;
        /// <summary>Relative to the .celb; empty if there is none.</summary>
        public readonly string Sound;
        public readonly float Volume;

        internal EventInfo(Fields fields)
        {
            Name = fields.Text();
            Sound = fields.Text();
            Volume = fields.Float();
        }
    }

    public enum ParameterType { Bool, Int, Float, Trigger }

    public sealed class ParameterInfo
    {
        public readonly string Name;
        public readonly ParameterType Type;
        public readonly double Initial;

        internal ParameterInfo(Fields fields)
        {
            Initial = fields.Double();
            fields.Double(); // The trigger's buffer.
            Name = fields.Text();
            Type = (ParameterType)fields.Int();
        }
    }

    public sealed class MachineInfo
    {
        public readonly string Name;
        public readonly IReadOnlyList<ParameterInfo> Parameters;
        public readonly IReadOnlyList<string> States, Variants;
        internal readonly Names ParameterNames, StateNames;
        readonly Names variantNames;

        internal MachineInfo(Fields fields)
        {
            Name = fields.Text();
            int parameters = fields.Int(), states = fields.Int(), variants = fields.Int();
            fields.Int(); // The count of rules.
            Parameters = fields.List(parameters, each => new ParameterInfo(each));
            States = fields.List(states, each => each.Text());
            Variants = fields.List(variants, each => each.Text());
            ParameterNames = new Names("parameter", Parameters.Select(each => each.Name));
            StateNames = new Names("state", States);
            variantNames = new Names("variant", Variants);
        }

        internal int Trigger(string name)
        {
            int index = ParameterNames[name];
            if (Parameters[index].Type != ParameterType.Trigger)
                throw new ArgumentException($"\"{name}\" is not a trigger");
            return index;
        }

        internal int Variant(string name) => string.IsNullOrEmpty(name) ? -1 : variantNames[name];
    }
}
