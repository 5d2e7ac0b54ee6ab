using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Celwright
{
    /// <summary>The contents of a .celb. Many threads may use it at once.</summary>
    public sealed class Library : NativeObject
    {
        public readonly IReadOnlyList<Page> Pages;
        public readonly IReadOnlyList<Frame> Frames;
        public readonly IReadOnlyList<ClipInfo> Clips;
        public readonly IReadOnlyList<EventInfo> Events;
        public readonly IReadOnlyList<string> Windows;
        public readonly IReadOnlyList<MachineInfo> Machines;
        public readonly IReadOnlyList<string> Skins;
        public readonly IReadOnlyList<CharacterInfo> Characters;
        /// <summary>Every key of every clip, facing both ways; and then what skins make of them.</summary>
        public readonly IReadOnlyList<Pose> Poses;

        internal readonly Names ClipNames, MachineNames, CharacterNames;
        /// <summary>Makes a string of each event's text only once.</summary>
        internal readonly Func<IntPtr, string> TextAt;
        readonly Names skinNames;

        Library(IntPtr pointer, string source) : base(pointer)
        {
            IntPtr error = Native.celw_library_error(this);
            if (error != IntPtr.Zero)
            {
                string cause = Memory.Text(error);
                Dispose();
                throw new InvalidDataException(source == null ? cause : $"{source}: {cause}");
            }

            var contents = new CLibraryInfo(Native.celw_library_contents(this));
            var framesByAddress = new Dictionary<IntPtr, Frame>();
            Pages = Array.ConvertAll(contents.Pages, each => new Page(each));
            Frames = Array.ConvertAll(contents.Frames, each => framesByAddress[each.At] = new Frame(each));
            Clips = Array.ConvertAll(contents.Clips, each => new ClipInfo(each));
            Events = Array.ConvertAll(contents.Events, each => new EventInfo(each, Clips));
            Windows = Array.ConvertAll(contents.Windows, each => Memory.Text(each.Name));
            Machines = Array.ConvertAll(contents.Machines, each => new MachineInfo(each));
            Skins = Array.ConvertAll(contents.Skins, each => Memory.Text(each.Name));
            Characters = Array.ConvertAll(contents.Characters, each => new CharacterInfo(each, this));
            var poses = new Pose[contents.PoseCount];
            foreach (CPose each in contents.Poses)
                poses[each.Index] = new Pose(each, poses[each.Unskinned], framesByAddress, this);
            Poses = poses;
            ClipNames = new Names("clip", Clips.Select(each => each.Name));
            MachineNames = new Names("machine", Machines.Select(each => each.Name));
            CharacterNames = new Names("character", Characters.Select(each => each.Name));
            skinNames = new Names("skin", Skins);

            var texts = new ConcurrentDictionary<IntPtr, string>();
            Func<IntPtr, string> read = Memory.Text;
            TextAt = text => texts.GetOrAdd(text, read);
        }

        /// <summary>Copies the bytes.</summary>
        /// <exception cref="InvalidDataException">They are no .celb that this runtime can play.</exception>
        public static Library Load(byte[] bytes) => Load(bytes, null);

        public static Library LoadFile(string path) => Load(File.ReadAllBytes(path), path);

        /// <summary>
        /// A new library, with the pages, frames, skins and poses of a pack of skins after this one's own. Reload
        /// moves a sprite onto it unchanged.
        /// </summary>
        /// <exception cref="InvalidDataException">Both have a skin of the same name.</exception>
        public Library WithSkins(Library pack) => new Library(Native.celw_library_with_skins(this, pack), null);

        /// <summary>One key of a clip, with no player. Null if there is no such key.</summary>
        public Pose GetPose(string clip, int key, bool flip = false) =>
            PoseAt(Native.celw_library_pose(this, ClipNames[clip], key, flip), this);

        /// <summary>The same with a skin's counterpart, if it has one.</summary>
        public Pose GetPoseInSkin(string skin, string clip, int key, bool flip = false) =>
            PoseAt(Native.celw_library_pose_in_skin(this, SkinIndex(skin), ClipNames[clip], key, flip), this);

        /// <summary>The object for a celw_pose, whose memory `owner` keeps alive.</summary>
        internal Pose PoseAt(IntPtr pose, NativeObject owner)
        {
            Pose found = pose == IntPtr.Zero ? null : Poses[new CPose(pose).Index];
            GC.KeepAlive(owner);
            return found;
        }

        /// <summary>A state's property, or else that of the clip that it shows.</summary>
        internal Value Property(StateInfo state, Pose shown, string name)
        {
            var value = new Value();
            if (state == null || !state.Properties.TryGetValue(name, out value))
                Clips[ClipNames[shown.Clip]].Properties.TryGetValue(name, out value);
            return value;
        }

        internal MachineInfo Machine(string name) => Machines[MachineNames[name]];

        internal CharacterInfo Character(string name) => Characters[CharacterNames[name]];

        internal int SkinIndex(string name) => string.IsNullOrEmpty(name) ? -1 : skinNames[name];

        internal string SkinName(int index) => index >= 0 ? Skins[index] : "";

        protected override bool ReleaseHandle()
        {
            Native.celw_library_destroy(handle);
            return true;
        }

        static Library Load(byte[] bytes, string source) =>
            new Library(Native.celw_library_load(bytes, (UIntPtr)bytes.Length), source);
    }
}
