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

        internal Page(CPage page)
        {
            File = Memory.Text(page.File);
            Width = page.Width;
            Height = page.Height;
            Premultiplied = page.Premultiplied;
        }
    }

    public enum Wrap
    {
        Once = Native.CELW_WRAP_ONCE,
        Loop = Native.CELW_WRAP_LOOP,
        PingPong = Native.CELW_WRAP_PINGPONG,
    }

    public sealed class ClipInfo
    {
        public readonly string Name;
        public readonly Wrap Wrap;
        public readonly int KeyCount;
        /// <summary>Seconds of one lap.</summary>
        public readonly double Duration;

        internal ClipInfo(CClip clip)
        {
            Name = Memory.Text(clip.Name);
            Wrap = (Wrap)clip.Wrap;
            KeyCount = clip.KeyCount;
            Duration = clip.Duration;
        }
    }

    public sealed class EventInfo
    {
        public readonly string Name;
        /// <summary>Relative to the .celb; empty if there is none.</summary>
        public readonly string Sound;
        public readonly float Volume;

        internal EventInfo(CEvent info)
        {
            Name = Memory.Text(info.Name);
            Sound = Memory.Text(info.Sound);
            Volume = info.Volume;
        }
    }

    public enum ParameterType
    {
        Bool = Native.CELW_PARAMETER_BOOL,
        Int = Native.CELW_PARAMETER_INT,
        Float = Native.CELW_PARAMETER_FLOAT,
        Trigger = Native.CELW_PARAMETER_TRIGGER,
    }

    public sealed class ParameterInfo
    {
        public readonly string Name;
        public readonly ParameterType Type;
        public readonly double Initial;

        internal ParameterInfo(CParameter parameter)
        {
            Name = Memory.Text(parameter.Name);
            Type = (ParameterType)parameter.Type;
            Initial = parameter.Initial;
        }
    }

    public sealed class MachineInfo
    {
        public readonly string Name;
        public readonly IReadOnlyList<ParameterInfo> Parameters;
        public readonly IReadOnlyList<string> States, Variants;
        internal readonly Names ParameterNames, StateNames;
        readonly Names variantNames;

        internal MachineInfo(CMachineInfo machine)
        {
            Name = Memory.Text(machine.Name);
            Parameters = Array.ConvertAll(machine.Parameters, each => new ParameterInfo(each));
            States = Array.ConvertAll(machine.States, each => Memory.Text(each.Name));
            Variants = Array.ConvertAll(machine.Variants, each => Memory.Text(each.Name));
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
