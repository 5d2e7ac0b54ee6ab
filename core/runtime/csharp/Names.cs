using System.Collections.Generic;

namespace Celwright
{
    /// <summary>The indexes of one list's names.</summary>
    internal sealed class Names
    {
        readonly Dictionary<string, int> indexes = new Dictionary<string, int>();
        readonly string noun;

        public Names(string noun, IEnumerable<string> names)
        {
            this.noun = noun;
            foreach (string name in names)
                indexes.Add(name, indexes.Count);
        }

        public int this[string name] => indexes.TryGetValue(name, out int index)
            ? index
            : throw new KeyNotFoundException($"unknown {noun} \"{name}\"");
    }
}
