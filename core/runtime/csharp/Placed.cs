using System;
using System.Runtime.InteropServices;

namespace Celwright
{
    /// <summary>
    /// A sprite where the game has it, once its motion has been applied. The scale is the size at which it is
    /// drawn, and scales its motion too.
    /// </summary>
    public struct Placed
    {
        readonly NativeObject sprite;
        readonly int member;
        readonly float x, y, scale;

        public Placed(Player player, float x, float y, float scale = 1) : this(player, -1, new Vec2(x, y), scale) { }

        public Placed(Machine machine, float x, float y, float scale = 1) : this(machine, -1, new Vec2(x, y), scale) { }

        public Placed(Crowd crowd, int member, float x, float y, float scale = 1)
            : this(crowd, member, new Vec2(x, y), scale) { }

        public Placed(Character character, float x, float y, float scale = 1)
            : this(character, -1, new Vec2(x, y), scale) { }

        public Placed(CharacterCrowd crowd, int member, float x, float y, float scale = 1)
            : this(crowd, member, new Vec2(x, y), scale) { }

        Placed(NativeObject sprite, int member, Vec2 at, float scale)
        {
            this.sprite = sprite;
            this.member = member;
            x = at.X;
            y = at.Y;
            this.scale = scale;
        }

        internal Library Library =>
            (sprite as Player)?.Library ?? (sprite as Machine)?.Library ?? (sprite as Crowd)?.Library ??
            (sprite as Character)?.Library ?? (sprite as CharacterCrowd)?.Library;

        internal string PartName(int part) =>
            ((sprite as Character)?.Info ?? (sprite as CharacterCrowd)?.Info)?.Parts[part].Name;

        /// <summary>Call KeepAlive once the runtime has done with it.</summary>
        internal CFighter ToNative()
        {
            CFighter fighter = WithNoMember();
            fighter.Member = (sprite as Crowd)?.Checked(member) ?? (sprite as CharacterCrowd)?.Checked(member) ?? -1;
            return fighter;
        }

        /// <summary>The same, where it stands for a whole crowd.</summary>
        internal CFighter WithNoMember()
        {
            if (sprite == null)
                throw new ArgumentException("a Placed has no sprite");
            if (sprite.IsClosed)
                throw new ObjectDisposedException(sprite.GetType().Name);
            IntPtr pointer = sprite.DangerousGetHandle();
            return new CFighter
            {
                Player = sprite is Player ? pointer : IntPtr.Zero,
                Machine = sprite is Machine ? pointer : IntPtr.Zero,
                Crowd = sprite is Crowd ? pointer : IntPtr.Zero,
                Character = sprite is Character ? pointer : IntPtr.Zero,
                CharacterCrowd = sprite is CharacterCrowd ? pointer : IntPtr.Zero,
                X = x,
                Y = y,
                Scale = scale,
            };
        }

        internal void KeepAlive() => GC.KeepAlive(sprite);
    }

    [StructLayout(LayoutKind.Sequential)] // As celw_fighter.
    internal struct CFighter
    {
        public IntPtr Player, Machine, Crowd, Character, CharacterCrowd;
        public int Member;
        public float X, Y, Scale;
    }
}
