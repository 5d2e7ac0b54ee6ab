using System.Collections.Generic;
using System.Json;
using System.Linq;

namespace Celwright.Tests
{
    /// <summary>Plays one scenario through the binding, beside its expected trace.</summary>
    abstract class Replay
    {
        protected const int Member = 1;

        protected readonly JsonValue scenario;
        protected readonly List<Notice> notices = new List<Notice>();

        protected Replay(JsonValue scenario)
        {
            this.scenario = scenario;
        }

        public void Match(string[] expected)
        {
            double[] steps = Steps().Prepend(0).ToArray();
            Program.Equal(expected.Length, steps.Length);
            for (int tick = 0; tick < steps.Length; tick++)
                Program.Equal(Canonical(JsonValue.Parse(expected[tick])), Canonical(Tick(tick, steps[tick])));
        }

        /// <summary>Members in order of name, and numbers as floats.</summary>
        static string Canonical(JsonValue value)
        {
            if (value is JsonObject members)
            {
                var spelt = members.Keys.OrderBy(key => key).Select(key => key + ":" + Canonical(members[key]));
                return "{" + string.Join(",", spelt) + "}";
            }
            if (value is JsonArray items)
                return "[" + string.Join(",", items.Select(Canonical)) + "]";
            return value.JsonType == JsonType.Number ? ((float)value).ToString("R") : value.ToString();
        }

        protected static IEnumerable<JsonValue> ItemsOf(JsonValue owner, string name) =>
            owner.ContainsKey(name) ? (JsonArray)owner[name] : new JsonArray();

        static JsonValue JsonOf(Value value) =>
            value.Text != null ? new JsonPrimitive(value.Text) : new JsonPrimitive(value.Number.Value);

        protected static JsonValue BoxJson(string name, JsonArray rect, IReadOnlyDictionary<string, Value> values)
        {
            var json = new JsonObject { ["name"] = name, ["rect"] = rect };
            var properties = new JsonObject(values.ToDictionary(each => each.Key, each => JsonOf(each.Value)));
            AddUnlessEmpty(json, "properties", properties);
            return json;
        }

        protected static void AddUnlessEmpty(JsonObject owner, string name, JsonValue value)
        {
            if (value.Count > 0)
                owner[name] = value;
        }

        IEnumerable<double> Steps()
        {
            if (!scenario.ContainsKey("ticks"))
                return ItemsOf(scenario, "stepsMs").Select(ms => (double)ms / 1000);
            double rate = scenario.ContainsKey("rate") ? (double)scenario["rate"] : 60;
            return Enumerable.Repeat(1 / rate, scenario["ticks"]);
        }

        protected static JsonObject MembersOf(JsonValue input, string name) =>
            input.ContainsKey(name) ? (JsonObject)input[name] : new JsonObject();

        protected abstract void Apply(JsonValue input);

        /// <summary>Starts or updates it, and gives the trace's row.</summary>
        protected abstract JsonObject Play(int tick, double seconds);

        protected JsonObject Row(int tick, Vec2 moved)
        {
            var line = new JsonObject
            {
                ["tick"] = tick,
                ["notices"] = new JsonArray(notices.Select(notice => (JsonValue)Program.Spelling(notice))),
            };
            if (moved.X != 0 || moved.Y != 0)
                line["moved"] = new JsonArray(moved.X, moved.Y);
            var values = notices.Select(each => each.Value).Where(each => each.Text != null || each.Number != null);
            AddUnlessEmpty(line, "values", new JsonArray(values.Select(JsonOf)));
            return line;
        }

        JsonObject Tick(int tick, double seconds)
        {
            notices.Clear();
            var inputs = ItemsOf(scenario, "inputs").Where(each => (int)each["tick"] == tick);
            foreach (JsonValue input in tick == 0 ? inputs.Prepend(scenario) : inputs)
                Apply(input);
            return Play(tick, seconds);
        }
    }
}
