// Right: it runs in a thread, with a tokenizer. Options:
import java.io.*;
class Codechef implements Runnable {
  static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
  static int next() { try { in.nextToken(); return (int) in.nval; } catch (IOException e) { throw new Error(e); } }
  static boolean win(int n, int x, int y) {
    boolean[] w = new boolean[n + 1];
    for (int i = 1; i <= n; i++) w[i] = !w[i - 1] || (i >= x && !w[i - x]) || (i >= y && !w[i - y]);
    return w[n];
  }
  public void run() { try (PrintWriter out = new PrintWriter(System.out)) { out.println(win(next(), next(), next()) ? "A" : "B"); } }
  public static void main(String... args) { new Thread(null, new Codechef(), "", 1 << 26).start(); }
}
