using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;

namespace Celwright.Tests
{
    /// <summary>Runs the conformance traces, each public method of ApiTests, and the rest, for run.sh.</summary>
    static class Program
    {
        static string data;
        static int failures;

        public static Library Load(string name) => Library.LoadFile(Path.Combine(data, name, name + ".celb"));

        public static string Spelling(Notice notice) =>
            notice.Kind.ToString().ToLowerInvariant() + (notice.Name == "" ? "" : ":" + notice.Name);

        public static void Equal<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
                throw new InvalidOperationException($"expected {expected}\nbut got  {actual}");
        }

        public static string Throws<Expected>(Action action) where Expected : Exception
        {
            try
            {
                action();
            }
            catch (Expected exception)
            {
                return exception.Message;
            }
            throw new InvalidOperationException($"expected a {typeof(Expected).Name}");
        }

        static void Run(string name, Action test)
        {
            try
            {
                test();
                Console.WriteLine($"ok: {name}");
            }
            catch (Exception exception)
            {
                failures++;
                Console.WriteLine($"FAILED: {name}\n{exception.InnerException ?? exception}");
            }
        }

        static int Main(string[] arguments)
        {
            data = arguments[0];
            Library cases = Load("cases");
            string[] traces = Directory.GetFiles(Path.Combine(data, "cases"), "*.trace");
            Equal(true, traces.Length >= 50);
            foreach (string trace in traces)
                Run(Path.GetFileName(trace), () => Conformance.Check(cases, trace));
            foreach (MethodInfo test in typeof(ApiTests).GetMethods(BindingFlags.Public | BindingFlags.Static))
                Run(test.Name, () => test.Invoke(null, null));
            Run("the manual", Manual.Check);
            Run("the released interface", () => Released.Check(arguments[1]));
            return failures == 0 ? 0 : 1;
        }
    }
}
